import { createDice, inOrder, insertInto, timeAfter, times } from '../sample-data';
import { people } from './people';

const dice = createDice(338_900);
const FIRST_UID = 1001;
const serverAddress = (index: number): string => `10.20.20.${64 + index * 7}`;

/** Everybody has tried several servers, and got further than a handshake on one. */
const tunnels = people.flatMap((_, person) =>
  times(14, (turn) => {
    const isSession = turn === 9;
    const isDropped = !isSession && turn % 2 === 0;
    return {
      at: timeAfter('2025-03-18T01:15:00Z', turn * 600 + dice.between(0, 500)),
      uid: FIRST_UID + person,
      sourcePort: 40_000 + (((person * 14 + turn) * 7919) % 20_000),
      flow: [
        serverAddress(isSession ? person : dice.between(0, people.length - 1)),
        isDropped ? dice.pick([22, 445]) : 3389,
        isDropped ? 'drop' : 'accept',
        isSession
          ? dice.between(9_000_000, 60_000_000)
          : Number(!isDropped) * dice.between(120, 2400),
      ],
    };
  }),
);

export const connectionsScript = `
CREATE TABLE users (uid INTEGER, name TEXT);
CREATE TABLE sockets (at TEXT, uid INTEGER, local_port INTEGER);
CREATE TABLE flows (at TEXT, source_port INTEGER, destination TEXT, port INTEGER, verdict TEXT, bytes INTEGER);
CREATE TABLE servers (address TEXT, name TEXT);
${insertInto(
  'users',
  people.map(({ account }, index) => [FIRST_UID + index, account]),
)}
${insertInto('sockets', inOrder(tunnels.map(({ at, uid, sourcePort }) => [at, uid, sourcePort])))}
${insertInto('flows', inOrder(tunnels.map(({ at, sourcePort, flow }) => [at, sourcePort, ...flow])))}
${insertInto(
  'servers',
  people.map(({ server }, index) => [serverAddress(index), server]),
)}`;
