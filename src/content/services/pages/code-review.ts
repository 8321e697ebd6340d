import { standards } from '../standards.ts';
import type { ServicePage } from './types.ts';

export const codeReview: ServicePage = {
  tagline: 'Get the file, the line and the fix',
  lead: 'We read your code the way an attacker would like to: from each place where input enters to each place where it can do harm, including paths that no outside test reaches.',
  features: [
    'Static analysis, triaged by hand',
    'Manual review of sensitive paths',
    'Secrets and dependency checks',
    'Suggested patches in your language',
  ],
  diagram: {
    drawing: 'trace',
    title: 'One value, three files',
    description:
      'A sort parameter is read from the request in one file, passed on by a second and joined into a SQL query in a third, where a patch replaces it with a column from a fixed list.',
    notes: [
      'Source: the value comes straight from the address bar.',
      'It is renamed on the way, and now looks trustworthy.',
      'Sink: it is joined into SQL. The patch picks from a fixed list.',
    ],
  },
  sections: [
    {
      kind: 'cards',
      title: 'Tools for breadth, people for depth',
      lead: 'We review JavaScript and TypeScript, Python, Java and Kotlin, C#, Go, PHP, Ruby and Swift.',
      cards: [
        {
          title: 'Static Analysis',
          description:
            'Analysers cover every line, with rules that we tune to your framework. We read their output so that you need not.',
          checks: [
            'Data flow from source to sink',
            'Secrets, in history too',
            'Vulnerable dependencies in use',
            'Build and deployment files',
          ],
        },
        {
          title: 'Manual Review',
          description:
            'A reviewer reads the code that decides who someone is, what they may do and where money moves.',
          checks: [
            'Authentication and authorisation',
            'Cryptography and key handling',
            'Races and partial failures',
            'Parsers and file handling',
          ],
        },
        {
          title: 'Reporting',
          description:
            'Findings are grouped by root cause, so that one change closes every instance of a mistake.',
          checks: [
            'File, line and commit',
            'The trace that reaches it',
            'A suggested patch',
            'A rule that catches it next time',
          ],
        },
      ],
    },
  ],
  method:
    'We agree one commit, sketch a threat model with your lead developer, and read outward from the entry points. Your code stays on encrypted machines under an NDA, and we delete it after the retest.',
  standards: [standards.asvs, standards.cwe, standards.topTen, standards.cvss],
  deliverables: [
    'Suggested patches, and findings as SARIF for your code host',
    'The analyser rules that we wrote for your code',
  ],
  clientProvides: [
    'Read access to the repository, and the commit to review',
    'Instructions that build and run it',
    'An hour with a developer who knows the design',
  ],
  retest: 'We review the commits that fix each finding, and search again for the same pattern.',
  preview: 'code-sample',
};
