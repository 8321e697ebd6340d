import { createStore } from '@/lib/store';

/** Where the one conversation is showing. Pages open it; the layout's chat renders it. */
export type ChatSurface =
  | { kind: 'closed' }
  | { kind: 'widget' }
  | { kind: 'minimised' }
  | { kind: 'dialog'; opener: HTMLElement };

export const chatSurface = createStore<ChatSurface>({ kind: 'closed' });

export function openChatDialog(opener: HTMLElement): void {
  chatSurface.set({ kind: 'dialog', opener });
}
