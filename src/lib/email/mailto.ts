import { singleLine } from '../single-line';

/** Some mail apps ignore a longer link altogether. */
const MAX_LINK_LENGTH = 2000;
const CUT_NOTE = '\n\n[Cut short to fit a mail link. Copy the whole message from the site.]';

/** Half of a surrogate pair would make `encodeURIComponent` throw. */
function encode(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, '\uFFFD').replace(/\r\n?|\n/g, '\r\n'));
}

function encodeWithin(text: string, room: number): string {
  let encoded = '';
  for (const character of text.replace(/\r\n/g, '\n')) {
    const next = encoded + encode(character);
    if (next.length > room) break;
    encoded = next;
  }
  return encoded;
}

/** A link that opens the visitor's mail app. Nothing in the text can add a header to it. */
export function mailtoLink(address: string, subject: string, body: string): string {
  const shortSubject = encodeWithin(singleLine(subject), MAX_LINK_LENGTH / 2);
  const start = `mailto:${address}?subject=${shortSubject}&body=`;
  const whole = start + encode(body);
  if (whole.length <= MAX_LINK_LENGTH) return whole;

  const note = encode(CUT_NOTE);
  return start + encodeWithin(body, MAX_LINK_LENGTH - start.length - note.length) + note;
}
