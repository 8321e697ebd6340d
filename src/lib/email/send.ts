import { deliver } from './deliver';
import { failure, type MailResult } from './result';
import type { MailTemplate } from './settings';

export type TemplateParams = Record<string, string>;

/** Posts variables to `/api/v1.0/email/send`. */
export async function send(template: MailTemplate, params: TemplateParams): Promise<MailResult> {
  if (Object.prototype.toString.call(params) !== '[object Object]') {
    return failure('invalid', 'The template params must be an object');
  }
  return deliver(template, params, (sdk, serviceId, templateId, options) =>
    sdk.send(serviceId, templateId, params, options),
  );
}

/** Posts a form's fields, under their own names, to `/api/v1.0/email/send-form`. */
export async function sendForm(template: MailTemplate, form: HTMLFormElement): Promise<MailResult> {
  if (!(form instanceof HTMLFormElement)) return failure('invalid', 'A form element is required');
  const fields = Object.fromEntries(new FormData(form));
  return deliver(template, fields, (sdk, serviceId, templateId, options) =>
    sdk.sendForm(serviceId, templateId, form, options),
  );
}
