import path from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import { failOn } from './faults.ts';

/** Vite strips types without checking them, and no type says that an address is an address. */
export function checkContent(): Plugin {
  return {
    name: 'check-content',
    apply: 'build',
    buildApp: {
      order: 'pre',
      async handler({ config: { root, resolve } }) {
        // Loaded by Vite, not by this config, so that editing content never restarts `npm start`.
        const { module } = await runnerImport<typeof import('./content.ts')>(
          path.join(root, 'tooling/checks/content.ts'),
          { root, resolve: { alias: resolve.alias } },
        );
        failOn(module.contentFaults);
      },
    },
  };
}
