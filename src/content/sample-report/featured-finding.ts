import type { FindingSummary } from './types.ts';

/**
 * The finding on the home page. Its score and severity are written out so that the home page
 * need not load the calculator; a test holds them to the vector.
 */
export const featuredFinding = {
  id: 'QF-02',
  title: 'Any customer can redirect another’s shipment',
  vector: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:N',
  score: 8.1,
  severity: 'high',
  cwe: { id: 639, name: 'Authorization Bypass Through User-Controlled Key' },
  request: `PATCH /api/shipments/48213 HTTP/1.1
Authorization: Bearer <customer 1042>
{"deliverTo": "9 Tester Row"}`,
  evidence: `HTTP/1.1 200 OK
{
  "id": 48213,
  "customerId": 2977,
  "deliverTo": "9 Tester Row"
}`,
  fix: 'Load each shipment through the signed-in customer’s account, and answer 404 for any other.',
  retest: 'Fixed',
} as const satisfies FindingSummary & { score: number; severity: string };
