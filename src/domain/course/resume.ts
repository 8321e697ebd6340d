import type { LessonSummary } from '@/content/courses/types';
import { lessonKey } from './lessons';

type IsRead = (lessonKey: string) => boolean;

export function firstUnread(lessons: LessonSummary[], isRead: IsRead): LessonSummary | undefined {
  return lessons.find((lesson) => !isRead(lessonKey(lesson)));
}

/**
 * Where Continue leads: the lesson last opened or, once that is read, the next unread one. Skipped
 * lessons come last. Undefined when all are read.
 */
export function resumePoint(
  lessons: LessonSummary[],
  isRead: IsRead,
  lastOpenedKey: string | undefined,
): LessonSummary | undefined {
  const stoppedAt = lessons.findIndex((lesson) => lessonKey(lesson) === lastOpenedKey);
  return firstUnread(lessons.slice(Math.max(stoppedAt, 0)), isRead) ?? firstUnread(lessons, isRead);
}
