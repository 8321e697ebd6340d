import Papa from 'papaparse';

export type Row = (string | number)[];

export interface Dice {
  /** Both ends included. */
  between: (low: number, high: number) => number;
  pick: <T>(items: readonly T[]) => T;
  hex: (digits: number) => string;
}

/** A Lehmer generator, so that every learner and every test gets the same artefact. */
export function createDice(seed: number): Dice {
  let state = seed;
  function between(low: number, high: number): number {
    state = (state * 48_271) % 2_147_483_647;
    return low + (state % (high - low + 1));
  }
  return {
    between,
    pick: <T>(items: readonly T[]) => items[between(0, items.length - 1)] as T,
    hex: (digits) => times(digits, () => between(0, 15).toString(16)).join(''),
  };
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** `2025-03-10T09:00:00Z`, some seconds after `start`. */
export function timeAfter(start: string, seconds: number): string {
  return new Date(Date.parse(start) + seconds * 1000).toISOString().replace('.000', '');
}

/** Sorts by the first column, which hides planted rows among the rest. */
export function inOrder(rows: Row[]): Row[] {
  return rows.toSorted(([a], [b]) => String(a).localeCompare(String(b), 'en', { numeric: true }));
}

export function csv(header: string, rows: Row[]): string {
  return `${header}\n${Papa.unparse(rows, { newline: '\n' })}\n`;
}

export function insertInto(table: string, rows: Row[]): string {
  const literal = (cell: Row[number]): string =>
    typeof cell === 'number' ? String(cell) : `'${cell.replaceAll("'", "''")}'`;
  return `INSERT INTO ${table} VALUES ${rows.map((row) => `(${row.map(literal).join()})`).join()};`;
}
