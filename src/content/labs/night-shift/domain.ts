import type { EvidenceTask } from '../evidence-types';
import type { Finding } from '../types';
import text from './delegation.csv?raw';
import { accounts, edges, facts } from './directory';

const target = 'Domain Admins';

const task: EvidenceTask = {
  kind: 'evidence',
  artefacts: [
    {
      viewer: 'graph',
      name: 'edges.csv',
      origin: 'Rights, memberships and that night’s sessions.',
      text: edges,
    },
    {
      viewer: 'table',
      name: 'accounts.csv',
      origin: 'Security identifiers, which the monitoring team searches by.',
      text: accounts,
    },
  ],
  question: 'The administrator’s SID',
  answers: ['S-1-5-21-1840-2276-3391-1178', '1178'],
  solution: [
    {
      caption:
        'Start from the server. Its service account controls a group, the group administers the archive, and a domain administrator was signed in there.',
      open: 'edges.csv',
      from: 'SCAN04',
      to: target,
      finds: ['ARCHIVE01 HasSession adm-pryce'],
    },
    {
      caption: 'A name can be changed, so give the monitoring team the identifier.',
      open: 'accounts.csv',
      filters: { account: 'adm-pryce' },
      finds: ['S-1-5-21-1840-2276-3391-1178'],
    },
  ],
  file: { name: 'delegation.csv', language: 'text', text },
  fixGoal:
    'No member server may lead to Domain Admins, and no service account may control a group or a person. Keep each `AdminTo` right. A line such as `Group,DenyLogon,Target` keeps accounts off a computer or a container.',
  referenceFix: [
    { find: 'svc-scan,GenericAll,Archive Operators\n', replace: '' },
    { find: 'svc-wiki,ForceChangePassword,e.rourke\n', replace: '' },
    {
      find: 'Domain Admins,AdminTo,DC01',
      replace: 'Domain Admins,AdminTo,DC01\nDomain Admins,DenyLogon,OU Servers',
    },
  ],
  checks: {
    format: 'delegation',
    normalUse: [
      {
        title: 'An archive operator runs the archive',
        facts,
        account: 'w.sandhu',
        right: 'AdminTo',
        target: 'ARCHIVE01',
      },
      {
        title: 'Facilities run the door system',
        facts,
        account: 'e.rourke',
        right: 'AdminTo',
        target: 'DOORS01',
      },
      {
        title: 'The EDI service manages its queue',
        facts,
        account: 'svc-edi',
        right: 'AdminTo',
        target: 'QUEUE01',
      },
      {
        title: 'The file service manages its backups',
        facts,
        account: 'svc-files',
        right: 'AdminTo',
        target: 'BACKUP02',
      },
      {
        title: 'A domain administrator runs the controller',
        facts,
        account: 'adm-ihale',
        right: 'AdminTo',
        target: 'DC01',
      },
    ],
    attacks: [
      ...['SCAN04', 'ARCHIVE01', 'EDI02', 'BADGE02', 'FILES03'].map((account) => ({
        title: `${account} leads to Domain Admins`,
        facts,
        account,
        target,
      })),
      {
        title: 'The scanning service changes a group',
        facts,
        account: 'svc-scan',
        right: 'AddMember',
        target: 'Archive Operators',
      },
      {
        title: 'The wiki resets a password',
        facts,
        account: 'svc-wiki',
        right: 'ForceChangePassword',
        target: 'e.rourke',
      },
    ],
  },
};

export const domain: Finding = {
  id: 'domain',
  title: 'Work out what was within reach',
  goal: 'The intruder had local administration of that server. One domain administrator’s credentials could be reached from it. Give that account’s SID.',
  hints: [
    'Different servers lead to different administrators, so start from the one that you found.',
    'A local administrator can act as any account with a session there. `GenericAll` on a group includes adding members.',
    'Find a path from the server to Domain Admins. Look its last account up in `accounts.csv`.',
  ],
  task,
  writeup: {
    weakness: 'Domain administrators’ sessions on ordinary servers (CWE-269)',
    cvss: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:C/C:H/I:H/A:H',
    cause:
      'A service account has full control of a group that administers another server, and domain administrators sign in to such servers.',
    impact:
      'From the server that the intruder held, three steps led to control of the whole domain. Four other servers offer a similar path.',
    remedy:
      'Deny domain administrators logon to member servers, and take rights over groups and people away from service accounts. Treat the exposed account as compromised, and search the logs for its SID.',
  },
};
