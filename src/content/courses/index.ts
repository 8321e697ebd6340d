import type { CourseSummary } from './types.ts';

/** Every page loads this list. The rest of a course is in its own folder, behind `details.ts`. */
export const courses: CourseSummary[] = [
  {
    id: 'web-pentesting',
    title: 'Web Application Pentesting',
    summary: 'Find, prove and fix the flaws in web applications.',
  },
  {
    id: 'mobile-pentesting',
    title: 'Mobile Application Pentesting',
    summary: 'Test Android and iOS apps, from the package to the API.',
  },
  {
    id: 'network-pentesting',
    title: 'Network Pentesting',
    summary: 'Assess a network, from address ranges to Active Directory.',
  },
];
