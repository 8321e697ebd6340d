export interface AdminCredentials {
  email: string;
  salt: string;
  iterations: number;
  hash: string;
  usesDefaultPassword: boolean;
}

/** PBKDF2-SHA-256 in hex. The build and the browser both call this, so they cannot disagree. */
export async function hashPassword(
  password: string,
  salt: string,
  iterations: number,
): Promise<string> {
  const encoder = new TextEncoder();
  const secret = encoder.encode(password.normalize('NFC'));
  const key = await crypto.subtle.importKey('raw', secret, 'PBKDF2', false, ['deriveBits']);
  const algorithm = { name: 'PBKDF2', hash: 'SHA-256', salt: encoder.encode(salt), iterations };
  const bytes = new Uint8Array(await crypto.subtle.deriveBits(algorithm, key, 256));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
