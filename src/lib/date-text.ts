const LONG_DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

/** Such as "5 January 2026", in the reader's time zone. */
export function dateText(time: number | Date): string {
  return LONG_DATE.format(time);
}
