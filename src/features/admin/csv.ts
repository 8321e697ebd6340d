import Papa from 'papaparse';

export type CsvRow = Record<string, string | number>;

/** The start of a formula, in ASCII or full width, even behind spaces or invisible characters. */
const FORMULA = /^[\s\p{C}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;

/** Read as a number or a date, 0207946 would lose its zero and 3/4 would become March. */
const NUMBER_LIKE = /^[\s($£€]*\.?\d[\d\s.,:/()%eE+-]*$/;

/** A spreadsheet takes a cell that starts with an apostrophe as text. */
const NEEDS_APOSTROPHE = new RegExp(`${FORMULA.source}|${NUMBER_LIKE.source}`, 'u');

/** Without it, Excel reads the file in the system's old code page and garbles other scripts. */
const BYTE_ORDER_MARK = '\uFEFF';

export function toCsv(rows: CsvRow[]): string {
  return BYTE_ORDER_MARK + Papa.unparse(rows, { quotes: true, escapeFormulae: NEEDS_APOSTROPHE });
}
