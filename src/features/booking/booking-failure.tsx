import type { ReactNode } from 'react';
import { failureReason } from '@/domain/outbox/by-hand';
import { ByHandActions } from '@/domain/outbox/by-hand-actions';
import type { Enquiry } from '@/domain/outbox/enquiry';
import { Notice } from '@/ui/notice';

export function BookingFailure({ enquiry }: { enquiry: Enquiry }): ReactNode {
  return (
    <Notice tone="danger" className="md:col-span-2">
      <p>{`${failureReason(enquiry)} The booking waits in your outbox on this page.`}</p>
      <div className="mt-3 flex flex-wrap gap-2">
        <ByHandActions enquiry={enquiry} />
      </div>
    </Notice>
  );
}
