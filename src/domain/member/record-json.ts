import type { MemberRecord } from './record';

const written = new WeakMap<object, string>();

/** A change makes a new object of the field that it touches, so the others are written just once. */
export function fieldJson(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const json = written.get(value) ?? JSON.stringify(value);
  written.set(value, json);
  return json;
}

export function recordJson(record: MemberRecord): string {
  const fields = Object.entries(record).filter(([, value]) => value !== undefined);
  return `{${fields.map(([name, value]) => `"${name}":${fieldJson(value)}`).join()}}`;
}
