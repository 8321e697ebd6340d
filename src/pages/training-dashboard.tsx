import type { ReactNode } from 'react';
import { paths } from '@/content/paths';
import { PageMeta } from '@/domain/page-meta';
import { ActivityCalendar } from '@/features/dashboard/activity-calendar';
import { AlertList } from '@/features/dashboard/alert-list';
import { BookmarkList } from '@/features/dashboard/bookmark-list';
import { CourseProgress } from '@/features/dashboard/course-progress';
import { DashboardLayout } from '@/features/dashboard/dashboard-layout';
import { TrainingFigures } from '@/features/dashboard/figures';
import { RecentActivity } from '@/features/dashboard/recent-activity';
import { ButtonLink } from '@/ui/button';

const SUMMARY = 'Where you stand in each course, and what to study next.';

export default function TrainingDashboardPage(): ReactNode {
  return (
    <>
      <PageMeta title="Training Dashboard" description={SUMMARY} />
      <DashboardLayout
        eyebrow="Training dashboard"
        lead={SUMMARY}
        figures={<TrainingFigures />}
        aside={
          <>
            <AlertList />
            <RecentActivity />
            <BookmarkList />
          </>
        }
      >
        <CourseProgress>
          <ButtonLink to={paths.training}>Browse All Courses</ButtonLink>
          <ButtonLink to={paths.talkToExpert}>Talk to Training Expert</ButtonLink>
        </CourseProgress>
        <ActivityCalendar />
      </DashboardLayout>
    </>
  );
}
