import type { Checks } from '../policy-types';

export const checks: Checks = {
  format: 'network-security',
  normalUse: [
    { title: 'The API answers over HTTPS', host: 'api.larkspur.example', over: 'system' },
    { title: 'Payments work over HTTPS', host: 'wallet.pay.larkspur.example', over: 'system' },
    { title: 'Map tiles load over HTTPS', host: 'tiles.maptiles.example', over: 'system' },
    {
      title: 'The departure boards load over HTTP',
      host: 'signs.larkspur.example',
      over: 'cleartext',
    },
    {
      title: 'A debug build trusts a developer’s proxy',
      host: 'api.larkspur.example',
      over: 'user',
      isDebug: true,
    },
  ],
  attacks: [
    {
      title: 'Cleartext to a payment host',
      host: 'wallet.pay.larkspur.example',
      over: 'cleartext',
    },
    { title: 'Cleartext to a regional API', host: 'eu.api.larkspur.example', over: 'cleartext' },
    {
      title: 'Cleartext to a host added next year',
      host: 'rewards.larkspur.example',
      over: 'cleartext',
    },
    {
      title: 'Cleartext to a name under the boards',
      host: 'admin.signs.larkspur.example',
      over: 'cleartext',
    },
    { title: 'Cleartext to a supplier', host: 'tiles.maptiles.example', over: 'cleartext' },
    {
      title: 'An installed authority intercepts sign-in',
      host: 'auth.larkspur.example',
      over: 'user',
    },
    {
      title: 'An installed authority intercepts cards',
      host: 'vault.cards.pay.larkspur.example',
      over: 'user',
    },
  ],
};
