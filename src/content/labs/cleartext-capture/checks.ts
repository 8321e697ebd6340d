import type { Checks } from '../policy-types';

const upload = { user: 'manifests', controlTls: true, dataTls: true, command: 'STOR' } as const;
const download = { ...upload, user: 'maint', command: 'RETR' } as const;

export const checks: Checks = {
  format: 'vsftpd',
  normalUse: [
    { ...upload, title: 'A terminal uploads over TLS' },
    { ...download, title: 'An engineer downloads over TLS' },
  ],
  attacks: [
    { ...download, title: 'A session with no encryption', controlTls: false, dataTls: false },
    { ...upload, title: 'A password in cleartext, with encrypted data', controlTls: false },
    { ...download, title: 'An encrypted login, then a cleartext download', dataTls: false },
    {
      ...download,
      title: 'An anonymous download',
      user: 'anonymous',
      controlTls: false,
      dataTls: false,
    },
    { ...download, title: 'An anonymous download over TLS', user: 'anonymous' },
  ],
};
