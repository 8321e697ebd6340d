import { useEffect } from 'react';
import { useAuth } from '@/domain/auth/use-auth';
import { updateMember } from './member-store';
import { startStudyClock } from './study-clock';
import { addStudyTime } from './study-time';

/** Counts the time on a lesson, exam or lab page as study, while the tab is visible and in use. */
export function useStudyTime(): void {
  const email = useAuth().user?.email;
  useEffect(() => {
    if (!email) return undefined;
    return startStudyClock((start, end) => updateMember(email, addStudyTime(start, end)));
  }, [email]);
}
