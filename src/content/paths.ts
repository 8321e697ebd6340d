/** Every address in the app, without the base path. All are lower case, with no trailing slash. */
export const paths = {
  home: '/',
  about: '/about',
  faq: '/faq',
  privacy: '/privacy',
  matrixDemo: '/matrix-demo',

  services: '/services',
  service: (serviceId: string): string => `/services/${serviceId}`,
  scope: '/scope',
  sampleReport: '/sample-report',
  talkToExpert: '/talk-to-expert',
  contact: '/contact',

  training: '/training',
  course: (courseId: string): string => `/training/${courseId}`,
  exam: (courseId: string): string => `/training/${courseId}/exam`,
  resource: (courseId: string, resourceId: string): string =>
    `/training/${courseId}/resources/${resourceId}`,
  module: (courseId: string, moduleId: string): string => `/training/${courseId}/${moduleId}`,
  lesson: (courseId: string, moduleId: string, lessonId: string): string =>
    `/training/${courseId}/${moduleId}/${lessonId}`,

  labHome: '/lab',
  lab: (labId: string): string => `/lab/${labId}`,
  walkthrough: (labId: string): string => `/lab/${labId}/walkthrough`,
  challenges: '/challenges',
  machines: '/machines',
  writeups: '/writeups',
  writeup: (labId: string): string => `/writeups/${labId}`,

  login: '/login',
  signup: '/signup',
  subscription: '/subscription',
  dashboard: '/dashboard',
  trainingDashboard: '/training-dashboard',
  account: '/account',
  admin: '/admin',
} as const;
