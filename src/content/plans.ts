export const planIds = ['basic', 'standard', 'premium'] as const;
export type PlanId = (typeof planIds)[number];
