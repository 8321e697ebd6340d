import type { Lab, LabBody, LabMeta } from './types';

const bodies = import.meta.glob<LabBody>('./*/lab.ts', { import: 'lab' });

export async function loadLab(meta: LabMeta): Promise<Lab> {
  const loadBody = bodies[`./${meta.id}/lab.ts`];
  if (!loadBody) throw new Error(`The lab "${meta.id}" has no lab.ts.`);
  return { ...meta, ...(await loadBody()) };
}
