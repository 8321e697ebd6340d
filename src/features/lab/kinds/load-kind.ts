import type { Task } from '@/content/labs/types';
import type { TaskRules, TaskViews } from './types';

const rules = import.meta.glob<TaskRules<Task>>('../*/rules.ts', { import: 'rules' });
const views = import.meta.glob<TaskViews<Task>>('../*/views.ts', { import: 'views' });

function loadFrom<T>(modules: Record<string, () => Promise<T>>, path: string): Promise<T> {
  const load = modules[path];
  if (!load) throw new Error(`No kind of task provides ${path}.`);
  return load();
}

/** A task's `kind` names the folder that runs it, so a lab downloads only the kinds that it uses. */
export function loadRules(task: Task): Promise<TaskRules<Task>> {
  return loadFrom(rules, `../${task.kind}/rules.ts`);
}

export function loadViews(task: Task): Promise<TaskViews<Task>> {
  return loadFrom(views, `../${task.kind}/views.ts`);
}
