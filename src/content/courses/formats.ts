export interface LearningFormat {
  name: string;
  description: string;
  pace: string;
  suits: string;
}

export const learningFormats: LearningFormat[] = [
  {
    name: '1:1 Classes',
    description: 'A mentor plans the weeks with you, watches you test and reads your reports.',
    pace: 'At times you agree',
    suits: 'Preparing for a first testing job',
  },
  {
    name: 'Batch Classes',
    description: 'A group takes the syllabus together, with an instructor and set work.',
    pace: 'A weekly timetable',
    suits: 'Teams, and anyone who likes a deadline',
  },
  {
    name: 'Video Courses',
    description:
      'Class recordings, and a captioned walkthrough of every lab that you can step through.',
    pace: 'Your own',
    suits: 'Studying around a full-time job',
  },
  {
    name: 'Live Classes',
    description: 'An instructor works a lab in front of you and takes questions along the way.',
    pace: 'Scheduled sessions',
    suits: 'Seeing how a tester thinks',
  },
];
