import { screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { paths } from '@/content/paths';
import { renderApp } from '../support/render-app';

vi.mock('@/content/partners', () => ({ partners: [], clients: [] }));
vi.mock('@/content/experts', () => ({ experts: [] }));

it.each([
  [paths.home, /Who we work alongside|Teams we have tested for/],
  [paths.talkToExpert, /Meet Our Security Experts/],
])('%s has no heading over a list that the owner has emptied', async (address, name) => {
  await renderApp(address);
  expect(screen.getByRole('contentinfo')).toBeVisible();
  expect(screen.queryByRole('alert')).toBeNull();
  expect(screen.queryAllByRole('heading', { name })).toEqual([]);
});
