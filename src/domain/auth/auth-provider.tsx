import { startTransition, useEffect, useMemo, useState, type ReactNode } from 'react';
import { loadAccounts } from './load-accounts';
import { session } from './session';
import { AuthContext, type Auth, type AuthState } from './use-auth';

const actions: Omit<Auth, keyof AuthState> = {
  login: async (email, password) => (await loadAccounts()).login(email, password),
  signup: async (email, _password, name) => (await loadAccounts()).signup(email, name),
  logout: () => session.set(null),
};

export function AuthProvider({ children }: { children: ReactNode }): ReactNode {
  const [state, setState] = useState<AuthState>({ status: 'restoring', user: null });

  useEffect(() => {
    let knownEmail: string | undefined;
    function follow(): void {
      const user = session.get();
      // An urgent update would drop a page that is still hydrating to its fallback.
      startTransition(() =>
        setState(user ? { status: 'signed-in', user } : { status: 'signed-out', user }),
      );
      const isNewSession = user && user.email !== knownEmail;
      knownEmail = user?.email;
      // If this cannot load, the first change to the record does the same work.
      if (isNewSession) loadAccounts().then(({ resume }) => resume(), console.warn);
    }
    follow();
    return session.subscribe(follow);
  }, []);

  const auth = useMemo(() => ({ ...state, ...actions }), [state]);
  return <AuthContext value={auth}>{children}</AuthContext>;
}
