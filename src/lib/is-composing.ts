/** Safari ends a composition before its last key arrives, and tells so only by this key code. */
const COMPOSING_KEY_CODE = 229;

/** Whether a key press belongs to an input method, and so must not send or close anything. */
export function isComposing(event: { isComposing: boolean; keyCode: number }): boolean {
  return event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
}
