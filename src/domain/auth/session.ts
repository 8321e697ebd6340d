import { readText, subscribeToKey, writeText } from '@/lib/storage/adapter';
import { setAside } from '@/lib/storage/set-aside';
import { restoreUser, type User } from './user';

const KEY = 'user';

function get(): User | null {
  const text = readText(KEY);
  if (text === null) return null;
  const user = restoreUser(text);
  if (!user) setAside(KEY, text);
  return user;
}

function set(user: User | null): void {
  const text = user && JSON.stringify(user);
  if (text !== readText(KEY)) writeText(KEY, text);
}

/** Who is signed in, shared by all tabs. It is stored as a bare User, with no version round it. */
export const session = {
  get,
  set,
  subscribe: (listener: () => void): (() => void) => subscribeToKey(KEY, listener),
};
