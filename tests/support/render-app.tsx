import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { MemoryRouter, useLocation } from 'react-router-dom';
import { App } from '@/app/app';
import { loadPage, routeAt } from '@/app/page-loader';

export function storeUser(overrides = {}) {
  const user = { id: 'test-member', email: 'ada@example.com', name: 'Ada Okafor', role: 'user' };
  localStorage.setItem('user', JSON.stringify({ ...user, trainingProgress: {}, ...overrides }));
}

function AddressProbe() {
  const { pathname, search, hash } = useLocation();
  return (
    <span hidden data-testid="address">
      {pathname + search + hash}
    </span>
  );
}

export function currentAddress() {
  return screen.getByTestId('address').textContent;
}

/** Renders the whole app at an address. `member` signs in first; `userOptions` go to user-event. */
export async function renderApp(address, { member, userOptions } = {}) {
  if (member) storeUser(member === true ? {} : member);
  await loadPage(routeAt(address));
  await act(async () => {
    render(
      <MemoryRouter initialEntries={[address]}>
        <App />
        <AddressProbe />
      </MemoryRouter>,
    );
  });
  return userEvent.setup(userOptions);
}
