import lessonIndex from 'virtual:lesson-index';
import { fullCourses } from '@/content/courses/details';
import type { CourseId, LessonSummary } from '@/content/courses/types';
import { paths } from '@/content/paths';

type LessonAddress = Pick<LessonSummary, 'courseId' | 'moduleId' | 'id'>;

/** Every lesson, in the order of courses, modules and reading. */
export const allLessons: LessonSummary[] = fullCourses.flatMap((course) =>
  course.modules.flatMap((module) =>
    lessonIndex.filter(
      ({ courseId, moduleId }) => courseId === course.id && moduleId === module.id,
    ),
  ),
);

/** What a member's record knows a lesson by. */
export function lessonKey({ courseId, moduleId, id }: LessonAddress): string {
  return `${courseId}/${moduleId}/${id}`;
}

export function lessonPath({ courseId, moduleId, id }: LessonAddress): string {
  return paths.lesson(courseId, moduleId, id);
}

const lessonsByKey = new Map(allLessons.map((lesson) => [lessonKey(lesson), lesson]));

export function findLesson(key: string): LessonSummary | undefined {
  return lessonsByKey.get(key);
}

/** The lessons of a course, or of one of its modules. */
export function lessonsOf(courseId: CourseId, moduleId?: string): LessonSummary[] {
  return allLessons.filter(
    (lesson) =>
      lesson.courseId === courseId && (moduleId === undefined || lesson.moduleId === moduleId),
  );
}
