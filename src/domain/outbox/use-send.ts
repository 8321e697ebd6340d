import { useEffect, useState } from 'react';
import { preloadSdk } from '@/lib/email/sdk';
import { isMailSetUp } from '@/lib/email/settings';
import { conclude } from './conclude';
import type { Enquiry, EnquiryKind, EnquiryParams } from './enquiry';
import { sendEnquiry } from './send-enquiry';

type SendState = { status: 'idle' | 'sending' } | { status: 'failed'; enquiry: Enquiry };

interface Sending {
  state: SendState;
  send: (params: EnquiryParams, ownWords?: string) => void;
}

/** A form's side of sending: one enquiry at a time, announced when it ends. */
export function useSend(kind: EnquiryKind, onSent: () => void): Sending {
  const [state, setState] = useState<SendState>({ status: 'idle' });

  useEffect(() => {
    if (isMailSetUp()) preloadSdk();
  }, []);

  async function send(params: EnquiryParams, ownWords?: string): Promise<void> {
    if (state.status === 'sending') return;
    setState({ status: 'sending' });
    const enquiry = await sendEnquiry(kind, params, ownWords);
    const wasSent = conclude(enquiry);
    setState(wasSent ? { status: 'idle' } : { status: 'failed', enquiry });
    if (wasSent) onSent();
  }

  return { state, send: (...message) => void send(...message) };
}
