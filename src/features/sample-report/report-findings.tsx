import type { ReactNode } from 'react';
import { FindingDetails } from './finding-details';
import { Chapter } from './report-parts';
import { scoredFindings } from './scored-findings';

export function ReportFindings(): ReactNode {
  return (
    <Chapter id="findings" startsPage>
      {scoredFindings.map((finding) => (
        <FindingDetails key={finding.id} finding={finding} />
      ))}
    </Chapter>
  );
}
