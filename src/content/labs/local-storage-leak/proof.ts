import type { LabProof } from '../types';

const EXCLUDES = `<exclude domain="database" path="transit.db" /><exclude domain="file" path="logs/" />
<exclude domain="sharedpref" path="wallet.xml" /><exclude domain="sharedpref" path="session.xml" />`;

export const proof: LabProof = {
  session: {
    secondFix: [
      {
        find: '</cloud-backup>',
        replace: `${EXCLUDES}</cloud-backup><device-transfer>${EXCLUDES}</device-transfer>`,
      },
    ],
    refusesEverything: [
      { find: '<cloud-backup>', replace: '<cloud-backup><include domain="file" path="nothing" />' },
    ],
    blocksReferenceOnly: [{ find: 'cache.db', replace: 'transit.db' }],
  },
};
