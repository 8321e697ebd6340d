import type { LabProof } from '../types';

const DEPLOY = 'svc-deploy,AddMember,Print Support';

export const proof: LabProof = {
  path: {
    secondFix: [
      {
        find: 'Service Desk,ForceChangePassword,OU Staff',
        replace:
          'Service Desk,ForceChangePassword,l.chen\nService Desk,ForceChangePassword,a.brandt',
      },
      {
        find: DEPLOY,
        replace: ['PRINT02', 'JUMP02', 'LEDGER01']
          .map((server) => `Domain Admins,DenyLogon,${server}`)
          .join('\n'),
      },
    ],
    refusesEverything: [
      {
        find: DEPLOY,
        replace: ['Domain Admins', 'Service Desk', 'Print Support']
          .map((group) => `${group},DenyLogon,OU Servers`)
          .join('\n'),
      },
    ],
    blocksReferenceOnly: [{ find: DEPLOY, replace: `${DEPLOY}\nadm-sokoro,DenyLogon,PRINT02` }],
  },
};
