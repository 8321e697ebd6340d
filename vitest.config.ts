import { defineConfig, mergeConfig } from 'vitest/config';
import viteConfig from './vite.config.ts';

export default defineConfig((env) =>
  mergeConfig(viteConfig(env), {
    test: {
      maxWorkers: '100%',
      testTimeout: 30_000,
      hookTimeout: 60_000,
      restoreMocks: true,
      unstubEnvs: true,
      unstubGlobals: true,
      // Starting jsdom costs a second per file, so only .tsx tests get it.
      projects: [
        {
          extends: true,
          test: {
            name: 'rules',
            include: ['tests/**/*.test.ts'],
            setupFiles: ['tests/support/setup.ts'],
          },
        },
        {
          extends: true,
          test: {
            name: 'components',
            include: ['tests/**/*.test.tsx'],
            environment: 'jsdom',
            setupFiles: ['tests/support/setup.ts', 'tests/support/setup-dom.ts'],
          },
        },
      ],
    },
  }),
);
