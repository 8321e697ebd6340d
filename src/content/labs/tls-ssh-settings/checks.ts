import type { Checks } from '../policy-types';

const protocol = 'TLSv1.2';

export const checks: Checks = {
  format: 'nginx-tls',
  normalUse: [
    { title: 'A current browser connects', protocol: 'TLSv1.3' },
    { title: 'A partner’s system connects', protocol, suite: 'ECDHE-RSA-AES256-GCM-SHA384' },
    { title: 'A driver’s handheld connects', protocol, suite: 'ECDHE-RSA-CHACHA20-POLY1305' },
  ],
  attacks: [
    { title: 'TLS 1.0', protocol: 'TLSv1' },
    { title: 'TLS 1.1', protocol: 'TLSv1.1' },
    { title: 'RSA key exchange with CBC', protocol, suite: 'AES128-SHA' },
    { title: 'RSA key exchange with AES-128 in GCM', protocol, suite: 'AES128-GCM-SHA256' },
    { title: 'RSA key exchange with AES-256 in GCM', protocol, suite: 'AES256-GCM-SHA384' },
    { title: 'Forward secrecy with CBC and SHA-1', protocol, suite: 'ECDHE-RSA-AES256-SHA' },
    { title: 'Forward secrecy with CBC and SHA-256', protocol, suite: 'ECDHE-RSA-AES128-SHA256' },
    { title: 'Finite-field exchange with CBC', protocol, suite: 'DHE-RSA-AES128-SHA' },
  ],
};
