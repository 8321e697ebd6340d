import { vi } from 'vitest';

/** Sets the mail keys and answers the real SDK's requests in place of the network. */
export function mockMailService() {
  vi.stubEnv('VITE_EMAILJS_PUBLIC_KEY', 'key');
  vi.stubEnv('VITE_EMAILJS_SERVICE_ID', 'service');
  vi.stubEnv('VITE_EMAILJS_TEMPLATE_ID', 'enquiry');
  vi.stubEnv('VITE_EMAILJS_SCHEDULE_TEMPLATE_ID', '');
  vi.stubEnv('VITE_EMAILJS_CHAT_TEMPLATE_ID', '');
  vi.stubEnv('VITE_EMAILJS_ORIGIN', 'http://127.0.0.1/');

  const fetch = vi.fn();
  vi.stubGlobal('fetch', fetch);
  const answer = (status, text = 'OK') =>
    fetch.mockImplementation(async () => new Response(text, { status }));
  answer(200);

  return { fetch, answer, bodies: () => fetch.mock.calls.map(([, { body }]) => JSON.parse(body)) };
}
