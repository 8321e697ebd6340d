export const MAIL_FAILURES = [
  'not-set-up',
  'invalid',
  'too-large',
  'headless',
  'blocked',
  'rate-limited',
  'refused',
  'unreachable',
  'timed-out',
  'unexpected',
] as const;

export type MailFailure = (typeof MAIL_FAILURES)[number];

/** Every way that a send can end. Nothing in this folder throws or rejects. */
export interface MailResult {
  outcome: 'sent' | MailFailure;
  /** The HTTP status, or 0 when the service gave none. */
  status: number;
  text: string;
}

const OUTCOME_BY_STATUS: Record<number, MailResult['outcome']> = {
  0: 'unreachable',
  200: 'sent',
  403: 'blocked',
  413: 'too-large',
  429: 'rate-limited',
  451: 'headless',
};

export function failure(outcome: MailFailure, text: string): MailResult {
  return { outcome, status: 0, text };
}

export function fromAnswer({ status, text }: Omit<MailResult, 'outcome'>): MailResult {
  return { outcome: OUTCOME_BY_STATUS[status] ?? 'refused', status, text };
}

function isAnswer(value: unknown): value is Omit<MailResult, 'outcome'> {
  const { status, text } = (value ?? {}) as Partial<MailResult>;
  return typeof status === 'number' && typeof text === 'string';
}

/** The SDK rejects with a status object, a bare string, or the TypeError of a failed fetch. */
export function fromRejection(reason: unknown): MailResult {
  if (isAnswer(reason)) return fromAnswer(reason);
  if (typeof reason === 'string') return failure('invalid', reason);
  if (reason instanceof TypeError) return failure('unreachable', 'Network Error');
  return failure('unexpected', reason instanceof Error ? reason.message : 'Unknown error');
}
