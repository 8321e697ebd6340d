import type { EvidenceTask } from '@/content/labs/evidence-types';
import type { TaskViews } from '../kinds/types';
import { EvidenceReplay } from './workbench/evidence-replay';
import { EvidenceWorkbench } from './workbench/evidence-workbench';

export const views: TaskViews<EvidenceTask> = {
  Workbench: EvidenceWorkbench,
  Replay: EvidenceReplay,
};
