import type { Case, Checks } from '../policy-types';
import { csv } from '../sample-data';
import { DISABLED_ACCOUNTS, facts as allFacts } from './directory';

const facts = csv(
  'source,kind,target',
  allFacts.filter(([source]) => !DISABLED_ACCOUNTS.includes(String(source))),
);

function uses(title: string, account: string, right: string, target: string): Case<'delegation'> {
  return { title, facts, account, right, target };
}

function takesDomain(who: string, account: string): Case<'delegation'> {
  return { title: `${who} has a path to Domain Admins`, facts, account, target: 'Domain Admins' };
}

export const checks: Checks = {
  format: 'delegation',
  normalUse: [
    uses('A contractor resets a clerk’s password', 'k.osei', 'ForceChangePassword', 'l.chen'),
    uses('A contractor uses the jump server', 'k.osei', 'CanRDP', 'JUMP02'),
    uses('The service desk repairs a desktop', 'p.nair', 'AdminTo', 'WS014'),
    uses('The release team runs its server', 'r.vance', 'AdminTo', 'BUILD01'),
    uses('Print support runs its server', 't.ellis', 'AdminTo', 'PRINT02'),
    uses('The database team runs its server', 'm.adeyemi', 'AdminTo', 'LEDGER01'),
    uses('A domain administrator runs the controller', 'adm-sokoro', 'AdminTo', 'DC01'),
  ],
  attacks: [
    takesDomain('A contractor', 'k.osei'),
    takesDomain('Print support', 't.ellis'),
    takesDomain('The database team', 'm.adeyemi'),
    {
      title: 'The jump server, if taken, yields the domain',
      facts,
      account: 'JUMP02',
      target: 'Domain Admins',
    },
    uses(
      'The service desk resets an engineer’s password',
      'p.nair',
      'ForceChangePassword',
      'r.vance',
    ),
    uses('The deployment account changes a group', 'svc-deploy', 'AddMember', 'Print Support'),
  ],
};
