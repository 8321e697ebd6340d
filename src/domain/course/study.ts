import type { CourseId, LessonSummary } from '@/content/courses/types';
import type { MemberRecord } from '@/domain/member/record';
import { lessonKey, lessonsOf } from './lessons';
import { firstUnread, resumePoint } from './resume';

export function isLessonRead(record: MemberRecord, lesson: LessonSummary): boolean {
  return lessonKey(lesson) in record.lessonsRead;
}

export function countRead(record: MemberRecord, lessons: LessonSummary[]): number {
  return lessons.filter((lesson) => isLessonRead(record, lesson)).length;
}

export function isCheckPassed(record: MemberRecord, courseId: CourseId, moduleId: string): boolean {
  return `${courseId}/${moduleId}` in record.checksPassed;
}

/** Where Continue leads. Undefined when every lesson of the course is read. */
export function nextLesson(record: MemberRecord, courseId: CourseId): LessonSummary | undefined {
  const lastOpened = record.lastPlaces[courseId]?.value;
  return resumePoint(lessonsOf(courseId), (key) => key in record.lessonsRead, lastOpened);
}

/** Where Start Module leads. Undefined when every lesson of the module is read. */
export function firstUnreadOfModule(
  record: MemberRecord,
  courseId: CourseId,
  moduleId: string,
): LessonSummary | undefined {
  return firstUnread(lessonsOf(courseId, moduleId), (key) => key in record.lessonsRead);
}
