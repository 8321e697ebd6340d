import type { LabProof } from '../types';

export const proof: LabProof = {
  token: {
    secondFix: [
      { find: '[alerts.subscribe, alerts.broadcast]', replace: '[]' },
      { find: '[alerts.subscribe, riders.export]', replace: '[]' },
    ],
    refusesEverything: [
      { find: 'broadcast: [alerts.broadcast]', replace: 'broadcast: []' },
      { find: '[rider, alerts.subscribe]', replace: '[]' },
    ],
    blocksReferenceOnly: [{ find: '[alerts.subscribe, alerts.broadcast]', replace: '[]' }],
  },
};
