import { singleLine } from '@/lib/single-line';
import type { EnquiryParams } from './enquiry';

/** In UTF-16 units. Even at six bytes each, as JSON can make them, a request stays under 50 kB. */
export const FIELD_LIMITS = {
  name: 100,
  email: 254,
  company: 100,
  phone: 40,
  subject: 150,
  message: 5000,
  details: 2000,
} as const;

export type LimitedField = keyof typeof FIELD_LIMITS;

export interface Sender {
  name: string;
  email: string;
  company?: string;
  phone?: string;
}

/** One address that a reply can reach: a dotted domain, and nothing that starts a second one. */
function isReplyAddress(text: string): boolean {
  return !/[\s\p{Cc}<>()[\]",;:\\]/u.test(text) && /^[^@]+@[^@.]+(\.[^@.]+)+$/.test(text);
}

export function lengthError(label: string, field: LimitedField, text: string): string | undefined {
  const limit = FIELD_LIMITS[field];
  const excess = text.trim().length - limit;
  if (excess <= 0) return undefined;
  const [most, over] = [limit, excess].map((count) => count.toLocaleString('en'));
  return `${label} must be at most ${most} characters (${over} too many)`;
}

export function nameError(name: string): string | undefined {
  return singleLine(name) ? lengthError('Name', 'name', name) : 'Please enter your name';
}

export function emailError(email: string): string | undefined {
  const tooLong = lengthError('Email', 'email', email);
  return tooLong ?? (isReplyAddress(email.trim()) ? undefined : 'Please enter a valid email');
}

/** A template may put any variable but the message in a header, so the others are one line. */
export function enquiryParams(sender: Sender, subject: string, message: string): EnquiryParams {
  return {
    from_name: singleLine(sender.name),
    from_email: singleLine(sender.email),
    company: singleLine(sender.company ?? ''),
    phone: singleLine(sender.phone ?? ''),
    subject: singleLine(subject),
    message: message.trim(),
  };
}
