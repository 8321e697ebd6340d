import { screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { courseIds } from '@/content/courses/types';
import { paths } from '@/content/paths';
import '@/domain/auth/accounts';
import { currentAddress, renderApp } from '../support/render-app';

const targetsOf = (label: string) =>
  screen.getAllByText(label).map((link) => link.getAttribute('href'));
const figure = (label: string) => screen.getByText(label).nextElementSibling.textContent;

it('the catalogue leads to each course, the plans and an expert', async () => {
  await renderApp(paths.training);
  expect(targetsOf('View Subscription Plans')).toEqual(courseIds.map(paths.course));
  expect(targetsOf('Enroll Now')).toEqual([paths.subscription]);
  expect(targetsOf('Talk to Expert')).toEqual([`${paths.talkToExpert}?service=training#request`]);
  for (const label of ['Start Learning', 'View Certifications']) {
    expect(document.getElementById(targetsOf(label)[0].split('#')[1])).toBeInTheDocument();
  }
});

describe('the training dashboard', () => {
  it('sends a visitor to sign in', async () => {
    await renderApp(paths.trainingDashboard);
    await screen.findByText('Sign in to your account');
    expect(currentAddress()).toBe(paths.login);
  });

  it('words each course by its progress, and counts from the record', async () => {
    const trainingProgress = { 'web-pentesting': 100, 'mobile-pentesting': 12 };
    await renderApp(paths.trainingDashboard, { member: { trainingProgress } });
    const labels = ['Overall progress', 'Completed courses', 'Hours studied', 'Active courses'];
    expect(labels.map(figure)).toEqual(['37%', '1', '0', '1']);
    expect(screen.getByText('Completed').closest('li')).toHaveTextContent('Web Application');
    expect(targetsOf('Continue')).toHaveLength(2);
    expect(targetsOf('Start Course')).toEqual([paths.course('network-pentesting')]);
    expect(targetsOf('Browse All Courses')).toEqual([paths.training]);
    expect(targetsOf('Talk to Training Expert')).toEqual([paths.talkToExpert]);
  });
});
