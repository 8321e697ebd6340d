import fc from 'fast-check';

fc.configureGlobal({ seed: 20250101, numRuns: 100 });
