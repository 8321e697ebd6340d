/** For a button that takes its notice away with it, and so would drop the focus. */
export function returnToPage(): void {
  document.querySelector('main')?.focus({ preventScroll: true });
}
