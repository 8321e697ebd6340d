import type { ServiceTask } from '@/content/labs/service-types';
import type { TaskViews } from '../kinds/types';
import { ServiceReplay } from './workbench/service-replay';
import { ServiceWorkbench } from './workbench/service-workbench';

export const views: TaskViews<ServiceTask> = { Workbench: ServiceWorkbench, Replay: ServiceReplay };
