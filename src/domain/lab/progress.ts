import type { LabMeta } from '@/content/labs/types';
import type { MemberRecord } from '@/domain/member/record';

export const labStates = {
  new: 'Not started',
  started: 'In progress',
  solved: 'Solved',
  fixed: 'Solved and fixed',
} as const;

export type LabState = keyof typeof labStates;

export interface LabProgress {
  state: LabState;
  foundIds: string[];
  fixedIds: string[];
  /** Every finding is found, and a machine's report is finished. */
  isSolved: boolean;
  /** The solution was opened before solving, so the lab earns nothing. */
  isForfeited: boolean;
  points: number;
}

export function labProgress(record: MemberRecord, lab: LabMeta): LabProgress {
  const facts = record.labFacts[lab.id] ?? {};
  const foundIds = lab.findingIds.filter((id) => facts[`found:${id}`] !== undefined);
  const fixedIds = lab.findingIds.filter((id) => facts[`fixed:${id}`] !== undefined);
  const solvedAt = Math.max(
    ...lab.findingIds.map((id) => facts[`found:${id}`] ?? Infinity),
    lab.kind === 'machine' ? (facts.reported ?? Infinity) : 0,
  );
  const isSolved = solvedAt < Infinity;
  const isFixed = fixedIds.length === lab.findingIds.length;
  const isForfeited = (facts.writeup ?? Infinity) < solvedAt;
  const halvesEarned = isForfeited ? 0 : Number(isSolved) + Number(isFixed);

  let state: LabState = Object.keys(facts).length > 0 ? 'started' : 'new';
  if (isSolved) state = isFixed ? 'fixed' : 'solved';
  return {
    state,
    foundIds,
    fixedIds,
    isSolved,
    isForfeited,
    points: (lab.points * halvesEarned) / 2,
  };
}
