import type { ReactNode } from 'react';
import { PageMeta } from '@/domain/page-meta';
import { ActivityCalendar } from '@/features/dashboard/activity-calendar';
import { AlertList } from '@/features/dashboard/alert-list';
import { CourseProgress } from '@/features/dashboard/course-progress';
import { DashboardLayout } from '@/features/dashboard/dashboard-layout';
import { LabFigures } from '@/features/dashboard/figures';
import { IdentityLine } from '@/features/dashboard/identity-line';
import { OverviewCards } from '@/features/dashboard/overview-cards';
import { QuickActions } from '@/features/dashboard/quick-actions';
import { RecentActivity } from '@/features/dashboard/recent-activity';

export default function DashboardPage(): ReactNode {
  return (
    <>
      <PageMeta title="Dashboard" description="Your labs, courses, recent activity and account." />
      <DashboardLayout
        eyebrow="Dashboard"
        lead={<IdentityLine />}
        figures={<LabFigures />}
        aside={
          <>
            <AlertList />
            <QuickActions />
            <OverviewCards />
          </>
        }
      >
        <CourseProgress />
        <ActivityCalendar />
        <RecentActivity />
      </DashboardLayout>
    </>
  );
}
