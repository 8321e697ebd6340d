import type { EmailJSResponseStatus } from '@emailjs/browser';
import { guardOptions, rateLimitKey, startRateLimitWindow, type SdkOptions } from './guards';
import { failure, fromAnswer, fromRejection, type MailResult } from './result';
import { loadSdk, type Sdk } from './sdk';
import { mailSettings, missingMailSettings, type MailTemplate } from './settings';
import { waitForTurn } from './turns';

export const MAX_VARIABLES_BYTES = 50_000;
export const TIME_OUT_MS = 15_000;

type Post = (
  sdk: Sdk,
  serviceId: string,
  templateId: string,
  options: SdkOptions,
) => Promise<EmailJSResponseStatus>;

class TimeOut extends Error {}

/** The SDK cannot abort, so a request that is given up on may still arrive. */
function withTimeOut<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new TimeOut()), TIME_OUT_MS);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function attempt(template: MailTemplate, sender: string, post: Post): Promise<MailResult> {
  // A chat log neither uses up nor obeys the visitor's allowance of enquiries.
  const isLog = template === 'chat';
  const settings = { ...mailSettings(), ...(isLog && { rateLimitMs: 0 }) };
  const key = rateLimitKey();
  try {
    const sdk = await withTimeOut(loadSdk());
    await waitForTurn(isLog ? 'background' : 'urgent');
    sdk.init({ publicKey: settings.publicKey }, settings.origin);
    const options = guardOptions(settings, sender, key);
    const templateId = settings.templateIds[template];
    const result = fromAnswer(
      await withTimeOut(post(sdk, settings.serviceId, templateId, options)),
    );
    if (result.outcome === 'sent' && settings.rateLimitMs > 0) startRateLimitWindow(key);
    return result;
  } catch (reason) {
    return reason instanceof TimeOut ? failure('timed-out', 'Timed Out') : fromRejection(reason);
  }
}

const inFlight = new Map<string, Promise<MailResult>>();

/** Checks and sends one message. A double click gets the first click's result. */
export async function deliver(
  template: MailTemplate,
  variables: Record<string, unknown>,
  post: Post,
): Promise<MailResult> {
  const missing = missingMailSettings(template);
  if (missing.length > 0) return failure('not-set-up', `Not set: ${missing.join(', ')}`);

  const json = JSON.stringify(variables);
  if (new TextEncoder().encode(json).length > MAX_VARIABLES_BYTES) {
    return failure('too-large', 'The variables are larger than 50 kB');
  }

  const identity = template + json;
  const sender = typeof variables.from_email === 'string' ? variables.from_email : '';
  const sending =
    inFlight.get(identity) ??
    attempt(template, sender, post).finally(() => inFlight.delete(identity));
  inFlight.set(identity, sending);
  return sending;
}
