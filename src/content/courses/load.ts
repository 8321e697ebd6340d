import type { MDXContent } from 'mdx/types';
import type {
  CourseId,
  CourseResources,
  LessonDetails,
  LessonSummary,
  ModuleQuestions,
  PracticeTask,
} from './types.ts';

export interface LessonBody {
  default: MDXContent;
  details: LessonDetails;
}

type Loaders<T> = Record<string, () => Promise<T>>;

const lessons = import.meta.glob<LessonBody>('./*/*/*.mdx');
const questions = import.meta.glob<ModuleQuestions>('./*/*/questions.ts', { import: 'questions' });
const tasks = import.meta.glob<PracticeTask>('./*/*/practice.ts', { import: 'practice' });
const resources = import.meta.glob<CourseResources>('./*/resources.ts', { import: 'resources' });

function load<T>(loaders: Loaders<T>, file: string): Promise<T> {
  return loaders[`./${file}`]?.() ?? Promise.reject(new Error(`There is no ${file}.`));
}

export function loadLesson({ courseId, moduleId, id }: LessonSummary): Promise<LessonBody> {
  return load(lessons, `${courseId}/${moduleId}/${id}.mdx`);
}

export function loadQuestions(courseId: CourseId, moduleId: string): Promise<ModuleQuestions> {
  return load(questions, `${courseId}/${moduleId}/questions.ts`);
}

export function loadPractice(courseId: CourseId, moduleId: string): Promise<PracticeTask> {
  return load(tasks, `${courseId}/${moduleId}/practice.ts`);
}

export function loadResources(courseId: CourseId): Promise<CourseResources> {
  return load(resources, `${courseId}/resources.ts`);
}
