import { courseIds, type CourseId } from '@/content/courses/types';
import { normaliseEmail } from '@/lib/email-address';

export type Role = 'admin' | 'user';

/** A whole percentage, 0 to 100, for each course. */
export type TrainingProgress = Record<CourseId, number>;

export interface User {
  id: string;
  email: string;
  name: string;
  role: Role;
  trainingProgress: TrainingProgress;
}

export function progressFrom(percentOf: (courseId: CourseId) => unknown): TrainingProgress {
  const entries = courseIds.map((courseId) => {
    const percent = Math.round(Number(percentOf(courseId))) || 0;
    return [courseId, Math.min(100, Math.max(0, percent))];
  });
  return Object.fromEntries(entries) as TrainingProgress;
}

export function defaultName(email: string): string {
  return email.split('@')[0] || email;
}

/** Written without a schema library because every page, the home page included, loads it. */
export function restoreUser(text: string): User | null {
  try {
    const { id, email, name, role, trainingProgress } = JSON.parse(text) as Record<string, unknown>;
    const address = typeof email === 'string' && normaliseEmail(email);
    if (!address) return null;
    return {
      id: typeof id === 'string' ? id : address,
      email: address,
      name: typeof name === 'string' && name.trim() ? name : defaultName(address),
      role: role === 'admin' ? role : 'user',
      trainingProgress: progressFrom(
        (courseId) => (trainingProgress as Partial<TrainingProgress> | null)?.[courseId],
      ),
    };
  } catch {
    return null;
  }
}
