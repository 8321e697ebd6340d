import type { CourseId, CourseModule } from '@/content/courses/types';
import { findLab } from '@/content/labs/catalogue';
import { lessonsOf } from '@/domain/course/lessons';

/** In minutes. The three add up to the module's planned time. */
export interface TimeSplit {
  reading: number;
  lab: number;
  practice: number;
}

export function timeSplitOf(courseId: CourseId, module: CourseModule): TimeSplit {
  const reading = lessonsOf(courseId, module.id).reduce((sum, { minutes }) => sum + minutes, 0);
  const lab = findLab(module.labId)?.minutes ?? 0;
  return { reading, lab, practice: module.minutes - reading - lab };
}
