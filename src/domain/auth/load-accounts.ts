/** On demand, so that a visitor who never signs in downloads none of the record's code. */
export function loadAccounts(): Promise<typeof import('./accounts')> {
  return import('./accounts');
}
