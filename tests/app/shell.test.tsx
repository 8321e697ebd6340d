import { act, fireEvent, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { addressOf } from '@/app/address';
import { toast } from '@/ui/toast';
import { currentAddress, renderApp } from '../support/render-app';

const pass = (ms) => act(() => vi.advanceTimersByTime(ms));
const banner = () => screen.queryByRole('complementary', { name: 'Free consultation' });

describe('timed parts of the shell', () => {
  beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
  afterEach(() => vi.useRealTimers());

  it('dismisses the banner for good after 30 seconds', async () => {
    await renderApp('/faq');
    expect(
      within(banner()).getByRole('link', { name: 'Book My Free Consultation' }),
    ).toHaveAttribute('href', '/talk-to-expert');
    pass(29_999);
    expect(banner()).toBeInTheDocument();
    pass(1);
    expect(banner()).toBeNull();
    expect(localStorage.getItem('banner-dismissed')).toBe('true');
  });

  it.each([
    ['hovered', fireEvent.pointerEnter, fireEvent.pointerLeave],
    ['focused', fireEvent.focus, fireEvent.blur],
  ])('stops the banner’s clock while it is %s', async (_, hold, release) => {
    await renderApp('/faq');
    pass(20_000);
    hold(banner());
    pass(60_000);
    release(banner());
    pass(9_999);
    expect(banner()).toBeInTheDocument();
    pass(1);
    expect(banner()).toBeNull();
  });

  it('dismisses the banner on request', async () => {
    await renderApp('/faq');
    fireEvent.click(screen.getByRole('button', { name: 'Dismiss CTA' }));
    expect(banner()).toBeNull();
    expect(localStorage.getItem('banner-dismissed')).toBe('true');
  });

  it('shows a tooltip after 700 ms, and at once within 300 ms of the last', async () => {
    await renderApp('/faq');
    const button = screen.getByRole('button', { name: 'Theme' });
    fireEvent.pointerEnter(button);
    pass(699);
    expect(screen.queryByText('Theme')).toBeNull();
    pass(1);
    expect(screen.getByText('Theme')).toBeInTheDocument();
    fireEvent.pointerLeave(button);
    pass(299);
    fireEvent.pointerEnter(button);
    pass(0);
    expect(screen.getByText('Theme')).toBeInTheDocument();
  });
});

describe('the user menu', () => {
  it.each([
    ['user', false],
    ['admin', true],
  ])('for the role %s, offers the admin panel: %s', async (role, isOffered) => {
    const user = await renderApp('/faq', { member: { role } });
    await user.click(screen.getByRole('button', { name: /User menu/ }));
    expect(screen.queryByRole('link', { name: 'Admin Panel' }) !== null).toBe(isOffered);

    await user.click(screen.getByRole('button', { name: 'Logout' }));
    expect(await screen.findByRole('link', { name: 'Get Started' })).toBeInTheDocument();
    expect(currentAddress()).toBe('/');
    expect(localStorage.getItem('user')).toBeNull();
  });
});

describe('folded content', () => {
  const openQuestions = () =>
    within(screen.getByRole('main')).queryAllByRole('button', { expanded: true });

  it('opens the linked question, and one question at a time', async () => {
    const user = await renderApp('/faq#test-duration');
    expect(openQuestions()).toEqual([screen.getByRole('button', { name: /How long/ })]);
    const other = screen.getByRole('button', { name: /small businesses/ });
    await user.click(other);
    expect(openQuestions()).toEqual([other]);
    await user.click(other);
    expect(openQuestions()).toEqual([]);
  });

  it('turns a mission card by hover and by keyboard', async () => {
    const user = await renderApp('/about');
    const card = screen.getByRole('button', { name: 'Security First in practice' });
    await user.hover(card);
    expect(card).toHaveAttribute('aria-expanded', 'true');
    await user.unhover(card);
    expect(card).toHaveAttribute('aria-expanded', 'false');
    card.focus();
    await user.keyboard('{Enter}');
    expect(card).toHaveAttribute('aria-expanded', 'true');
  });
});

it.each([
  ['/', '', '/'],
  ['/FAQ/', '', '/faq'],
  ['//faq/index.html', '', '/faq'],
  ['/acme', '/acme', '/'],
  ['/acme/Services/x/', '/acme', '/services/x'],
])('reads %s under "%s" as %s', (pathname, base, address) => {
  expect(addressOf(pathname, base)).toBe(address);
});

it('shows notifications at the bottom right, where Alt+T reaches them', async () => {
  const user = await renderApp('/faq');
  act(() => toast.info('Saved'));
  const list = (await screen.findByText('Saved')).closest('ol');
  expect(list.dataset).toMatchObject({ yPosition: 'bottom', xPosition: 'right' });
  expect(list.closest('section')).toHaveAccessibleName(/^Notifications/);
  await user.keyboard('{Alt>}t{/Alt}');
  expect(list).toHaveFocus();
});
