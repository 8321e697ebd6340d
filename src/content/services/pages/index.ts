import type { ServiceId } from '../index.ts';
import { adPentesting } from './ad-pentesting.ts';
import { apiSecurity } from './api-security.ts';
import { codeReview } from './code-review.ts';
import { llmSecurity } from './llm-security.ts';
import { networkPentesting } from './network-pentesting.ts';
import type { ServicePage } from './types.ts';
import { webAppPentesting } from './web-app-pentesting.ts';

export const servicePages: Record<ServiceId, ServicePage> = {
  'web-app-pentesting': webAppPentesting,
  'network-pentesting': networkPentesting,
  'llm-security': llmSecurity,
  'code-review': codeReview,
  'api-security': apiSecurity,
  'ad-pentesting': adPentesting,
};
