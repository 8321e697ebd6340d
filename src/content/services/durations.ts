import type { Claim } from '../site-types.ts';
import type { ServiceId } from './index.ts';
import type { Range } from './prices.ts';

export interface ServiceDuration {
  /** Days of active testing. The low end is what the starting price buys. */
  testingDays: Range;
  typicalBusinessDays?: Range;
  averageHours?: number;
}

interface DurationTable extends Claim {
  services: Record<ServiceId, ServiceDuration>;
  webProcessDays: Record<'reconnaissance' | 'assessment' | 'exploitation' | 'reporting', Range>;
  /** Counted from the end of testing. */
  reportDeliveryHours: number;
  /** From the kick-off call to the report, for one service. */
  startToFinishWeeks: Range;
  /** How long after the report the included retest may be booked. */
  retestWindowDays: number;
  /** The longest wait for an answer to an enquiry. */
  replyHours: number;
  consultationMinutes: Range;
  freeConsultationMinutes: number;
}

/** Every duration that the site quotes for its services. */
export const durations: DurationTable = {
  sample: true,
  services: {
    'web-app-pentesting': { testingDays: [3, 7], averageHours: 72 },
    'network-pentesting': { testingDays: [5, 14], typicalBusinessDays: [5, 10] },
    'llm-security': { testingDays: [4, 8] },
    'code-review': { testingDays: [3, 10] },
    'api-security': { testingDays: [3, 7] },
    'ad-pentesting': { testingDays: [5, 10] },
  },
  webProcessDays: {
    reconnaissance: [1, 2],
    assessment: [3, 5],
    exploitation: [2, 3],
    reporting: [1, 1],
  },
  reportDeliveryHours: 24,
  startToFinishWeeks: [1, 3],
  retestWindowDays: 90,
  replyHours: 24,
  consultationMinutes: [30, 60],
  freeConsultationMinutes: 30,
};
