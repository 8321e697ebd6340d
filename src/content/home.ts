export const hero = {
  headline: 'Find the flaw. \nFix the cause. \nProve the fix.',
  lead: 'We test your applications, APIs and networks by hand, show you exactly how each weakness works, and retest it once you have made the repair. We teach the same craft in labs that run in your browser.',
};
