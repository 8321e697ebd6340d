import type { ServiceId } from './index.ts';
import type { Range } from './prices.ts';

export interface ScopeQuestion {
  /** Names the question in a shared address, and its rate in `prices.ts`. */
  id: string;
  label: string;
  hint: string;
  allowed: Range;
  /** What the estimate supposes when the answer is "Not sure". */
  assumed: Range;
  /** Makes the question a choice. The first level counts as 1, the second as 2, and so on. */
  levels?: string[];
}

/** The few questions that set each service's size. */
export const scopeQuestions: Record<ServiceId, ScopeQuestion[]> = {
  'web-app-pentesting': [
    {
      id: 'roles',
      label: 'User roles',
      hint: 'Kinds of account with different rights, such as customer, support and admin.',
      allowed: [1, 50],
      assumed: [3, 5],
    },
    {
      id: 'pages',
      label: 'Dynamic pages',
      hint: 'Screens that take input or show a user’s data. Count each template once.',
      allowed: [1, 2_000],
      assumed: [35, 100],
    },
  ],
  'network-pentesting': [
    {
      id: 'internal',
      label: 'Internal addresses',
      hint: 'Live hosts on office, data-centre and cloud networks. Enter 0 for none.',
      allowed: [0, 100_000],
      assumed: [150, 450],
    },
    {
      id: 'external',
      label: 'External addresses',
      hint: 'Public addresses that answer from the internet. Enter 0 for none.',
      allowed: [0, 5_000],
      assumed: [30, 80],
    },
  ],
  'llm-security': [
    {
      id: 'features',
      label: 'AI features',
      hint: 'Separate uses of a model, such as a support assistant and a summariser.',
      allowed: [1, 30],
      assumed: [1, 3],
    },
    {
      id: 'depth',
      label: 'Depth',
      hint: 'How far behind the chat box we go.',
      allowed: [1, 3],
      assumed: [1, 3],
      levels: ['Prompts and output', 'Prompts and retrieval', 'Prompts, retrieval and tools'],
    },
  ],
  'code-review': [
    {
      id: 'lines',
      label: 'Lines of code',
      hint: 'Your own code, without tests, generated files or dependencies.',
      allowed: [1, 5_000_000],
      assumed: [20_000, 100_000],
    },
    {
      id: 'languages',
      label: 'Languages',
      hint: 'Programming languages in that code. Markup and styles do not count.',
      allowed: [1, 15],
      assumed: [1, 3],
    },
  ],
  'api-security': [
    {
      id: 'roles',
      label: 'API roles',
      hint: 'Kinds of caller with different rights, such as user, partner and service.',
      allowed: [1, 50],
      assumed: [2, 4],
    },
    {
      id: 'endpoints',
      label: 'Endpoints',
      hint: 'Each method and path, GraphQL operation or gRPC call counts as one.',
      allowed: [1, 5_000],
      assumed: [40, 120],
    },
  ],
  'ad-pentesting': [
    {
      id: 'domains',
      label: 'Domains',
      hint: 'Every domain in scope, child domains included.',
      allowed: [1, 50],
      assumed: [1, 2],
    },
    {
      id: 'users',
      label: 'User accounts',
      hint: 'Enabled accounts across those domains, service accounts included.',
      allowed: [1, 500_000],
      assumed: [500, 3_000],
    },
  ],
};
