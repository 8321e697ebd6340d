import { createStore } from '@/lib/store';

export interface ToastMessage {
  kind: 'success' | 'error' | 'info';
  title: string;
  description?: string;
}

/** Messages wait here until the toaster, which loads on demand, takes them. */
export const waitingToasts = createStore<readonly ToastMessage[]>([]);

function announcer(kind: ToastMessage['kind']): (title: string, description?: string) => void {
  return (title, description) =>
    waitingToasts.set([...waitingToasts.get(), { kind, title, description }]);
}

export const toast = {
  success: announcer('success'),
  error: announcer('error'),
  info: announcer('info'),
};
