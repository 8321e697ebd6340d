/** The reference pages that every course has. `id` is the last part of the address. */
export const resourcePages = [
  {
    id: 'checklist',
    title: 'Checklist',
    summary: 'What to test and in what order, to tick off during an engagement.',
  },
  {
    id: 'cheat-sheet',
    title: 'Cheat sheet',
    summary: 'The probes, settings and fixes of the course, gathered for your desk.',
  },
  { id: 'glossary', title: 'Glossary', summary: 'The terms that the lessons use, in plain words.' },
  {
    id: 'references',
    title: 'References',
    summary: 'The sources that the lessons cite, module by module.',
  },
] as const;

export type ResourceId = (typeof resourcePages)[number]['id'];
