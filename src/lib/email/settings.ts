const EMAILJS_ORIGIN = 'https://api.emailjs.com';

export type MailTemplate = 'enquiry' | 'booking' | 'chat';

export interface MailSettings {
  publicKey: string;
  serviceId: string;
  templateIds: Record<MailTemplate, string>;
  /** Without a trailing slash. Empty means the page's own origin. */
  origin: string;
  /** Senders' addresses, in lower case. */
  blockList: string[];
  /** The least time between two enquiries from one page. 0 is no limit. */
  rateLimitMs: number;
  blockHeadless: boolean;
}

/** A setting that is absent, or is not text, counts as empty. */
function text(setting: unknown): string {
  return typeof setting === 'string' ? setting.trim() : '';
}

export function mailSettings(): MailSettings {
  const enquiry = text(import.meta.env.VITE_EMAILJS_TEMPLATE_ID);
  const blockList = text(import.meta.env.VITE_EMAILJS_BLOCK_LIST).toLowerCase();
  const rateLimitSeconds = Number(text(import.meta.env.VITE_EMAILJS_RATE_LIMIT_SECONDS));
  return {
    publicKey: text(import.meta.env.VITE_EMAILJS_PUBLIC_KEY),
    serviceId: text(import.meta.env.VITE_EMAILJS_SERVICE_ID),
    templateIds: {
      enquiry,
      booking: text(import.meta.env.VITE_EMAILJS_SCHEDULE_TEMPLATE_ID) || enquiry,
      chat: text(import.meta.env.VITE_EMAILJS_CHAT_TEMPLATE_ID),
    },
    origin: (text(import.meta.env.VITE_EMAILJS_ORIGIN) || EMAILJS_ORIGIN).replace(/\/+$/, ''),
    blockList: blockList.match(/[^\s,]+/g) ?? [],
    rateLimitMs: rateLimitSeconds > 0 ? rateLimitSeconds * 1000 : 0,
    blockHeadless: text(import.meta.env.VITE_EMAILJS_BLOCK_HEADLESS) === 'true',
  };
}

/** The names of the build settings that a template still needs. */
export function missingMailSettings(template: MailTemplate = 'enquiry'): string[] {
  const { publicKey, serviceId, templateIds } = mailSettings();
  const templateSetting =
    template === 'chat' ? 'VITE_EMAILJS_CHAT_TEMPLATE_ID' : 'VITE_EMAILJS_TEMPLATE_ID';
  const required = {
    VITE_EMAILJS_PUBLIC_KEY: publicKey,
    VITE_EMAILJS_SERVICE_ID: serviceId,
    [templateSetting]: templateIds[template],
  };
  return Object.keys(required).filter((name) => !required[name]);
}

export function isMailSetUp(template: MailTemplate = 'enquiry'): boolean {
  return missingMailSettings(template).length === 0;
}
