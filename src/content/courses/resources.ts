import type { CourseId, CourseResources } from './types.ts';

// Eager, so that the resource pages can be prerendered. Nothing else imports this.
const files = import.meta.glob<CourseResources>('./*/resources.ts', { eager: true, import: 'resources' });

export function resourcesOf(courseId: CourseId): CourseResources {
  return files[`./${courseId}/resources.ts`] ?? { checklist: [], cheatSheet: [], glossary: [] };
}
