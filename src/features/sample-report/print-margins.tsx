import type { ReactNode } from 'react';
import { report } from '@/content/sample-report/report';

const FOOTER = JSON.stringify(`Sample report on an invented client · ${report.reference}`);

/** A page rule cannot be scoped by a class, so it comes and goes with the report. */
export function PrintMargins(): ReactNode {
  return (
    <style>{`
      @page {
        margin: 16mm 16mm 18mm;
        font: 8pt monospace;
        @bottom-left { content: ${FOOTER}; }
        @bottom-right { content: counter(page) " / " counter(pages); }
      }
    `}</style>
  );
}
