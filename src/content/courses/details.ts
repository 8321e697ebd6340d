import { courses } from './index.ts';
import { course as mobile } from './mobile-pentesting/course.ts';
import { course as network } from './network-pentesting/course.ts';
import type { Course, CourseDetails, CourseId } from './types.ts';
import { course as web } from './web-pentesting/course.ts';

const details: Record<CourseId, CourseDetails> = {
  'web-pentesting': web,
  'mobile-pentesting': mobile,
  'network-pentesting': network,
};

/** The courses in full, with their modules. */
export const fullCourses: Course[] = courses.map((course) => ({
  ...course,
  ...details[course.id],
}));

export function findCourse(id: string | undefined): Course | undefined {
  return fullCourses.find((course) => course.id === id);
}
