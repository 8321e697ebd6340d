import type { Course, CourseId, LessonSummary } from '@/content/courses/types';
import { site } from '@/content/site';
import { raiseProgress } from '@/domain/member/changes';
import type { Change, MemberRecord } from '@/domain/member/record';
import { lessonKey, lessonsOf } from './lessons';
import { progressAfterChecks, progressAfterStart } from './progress';
import { firstUnread, resumePoint } from './resume';

export function isLessonRead(record: MemberRecord, lesson: LessonSummary): boolean {
  return lessonKey(lesson) in record.lessonsRead;
}

export function isBookmarked(record: MemberRecord, lesson: LessonSummary): boolean {
  return record.bookmarks[lessonKey(lesson)]?.value ?? false;
}

export function countRead(record: MemberRecord, lessons: LessonSummary[]): number {
  return lessons.filter((lesson) => isLessonRead(record, lesson)).length;
}

export function isCheckPassed(record: MemberRecord, courseId: CourseId, moduleId: string): boolean {
  return `${courseId}/${moduleId}` in record.checksPassed;
}

export function hasBegunCourse(record: MemberRecord, courseId: CourseId): boolean {
  return record.progress[courseId] > 0 || courseId in record.lastPlaces;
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

export function startModule(courseId: CourseId): Change {
  return (record, now) =>
    raiseProgress(courseId, progressAfterStart(record.progress[courseId], site.pacing))(
      record,
      now,
    );
}

/** The course's progress once its passed checks are counted. */
export function earnedProgress(record: MemberRecord, course: Course): number {
  const isPassed = (moduleId: string): boolean => isCheckPassed(record, course.id, moduleId);
  return progressAfterChecks(course, record.progress[course.id], isPassed, site.pacing);
}

export function creditChecks(course: Course): Change {
  return (record, now) => raiseProgress(course.id, earnedProgress(record, course))(record, now);
}
