import type { LabProof } from '../types';
import text from './config.xml?raw';

const rewrite = (body: string): LabProof[string]['secondFix'] => [
  { find: text, replace: `<network-security-config>${body}</network-security-config>` },
];

export const proof: LabProof = {
  cleartext: {
    secondFix: rewrite(`
      <domain-config cleartextTrafficPermitted="true"><domain>signs.larkspur.example</domain></domain-config>
      <debug-overrides><trust-anchors><certificates src="user" /></trust-anchors></debug-overrides>`),
    refusesEverything: rewrite('<base-config><trust-anchors /></base-config>'),
    blocksReferenceOnly: [
      {
        find: '<domain>api.larkspur.example</domain>',
        replace:
          '<domain>api.larkspur.example</domain><domain>giftcards.pay.larkspur.example</domain>',
      },
    ],
  },
};
