export interface Column<T> {
  title: string;
  value: (row: T) => number;
  decimals?: number;
  limit?: number;
  /** The one row that the limit binds, if not all of them. */
  limitedRow?: string;
}

/** Prints figures, and makes the run fail if any is over its limit. */
export function printTable<T>(rows: Map<string, T>, columns: Column<T>[]): void {
  const table: Record<string, Record<string, number>> = {};
  for (const [name, row] of rows) {
    for (const { title, value, decimals = 0, limit = Infinity, limitedRow = name } of columns) {
      const figure = Number(value(row).toFixed(decimals));
      table[name] = { ...table[name], [title]: figure };
      if (limitedRow === name && !(value(row) <= limit)) {
        console.error(`${name}: ${title} is ${figure}, over its limit of ${limit}.`);
        process.exitCode = 1;
      }
    }
  }
  console.table(table);
}
