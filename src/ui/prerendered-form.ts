type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const controlsOf = (form: HTMLFormElement): Control[] => [
  ...form.querySelectorAll<Control>('input, textarea, select'),
];

const namesOf = (form: HTMLFormElement): string =>
  controlsOf(form)
    .map(({ name }) => name)
    .join();

// A page's code loads before React touches its HTML, so these are the forms that came with it.
const page = import.meta.env.SSR ? undefined : document;
const prerendered = new Set(page?.forms);
let lastFocused: EventTarget | null | undefined = page?.activeElement;
for (const form of prerendered) {
  form.addEventListener('focusin', ({ target }) => (lastFocused = target));
}

function copyControl(from: Control, to: Control): void {
  to.value = from.value;
  if (from !== lastFocused || document.activeElement !== document.body) return;
  to.focus();
  // An email field and a list have no caret to place.
  if ('selectionStart' in from && 'selectionStart' in to && from.selectionStart !== null) {
    to.setSelectionRange(from.selectionStart, from.selectionEnd);
  }
}

/**
 * React throws away HTML that it cannot hydrate, such as a page that the browser has translated.
 * This gives a form what was done in the one that it replaces: text, caret and an early submit.
 */
export function takeOverPrerendered(form: HTMLFormElement): void {
  if (prerendered.delete(form)) return;
  const old = [...prerendered].find((each) => !each.isConnected && namesOf(each) === namesOf(form));
  if (!old) return;
  prerendered.delete(old);
  const controls = controlsOf(form);
  controlsOf(old).forEach((control, at) => copyControl(control, controls[at] as Control));
  if ('submittedEarly' in old) Object.assign(form, { submittedEarly: true });
}
