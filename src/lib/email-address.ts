/** The form in which addresses are compared: spaces round one and its letter case do not count. */
export function normaliseEmail(email: string): string {
  return email.trim().toLowerCase();
}

/** As lenient as a browser's email field: something on each side of one @, and no spaces. */
export function isEmail(text: string): boolean {
  return /^[^\s@]+@[^\s@]+$/.test(text);
}
