import path from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import type * as Training from './train.ts';

const RESOLVED = '\0virtual:triage-model';

/** Trains the model that recognises an emergency. Its weights ship, and its examples do not. */
export function triageModel(): Plugin {
  return {
    name: 'triage-model',
    resolveId: { filter: { id: /^virtual:triage-model$/ }, handler: () => RESOLVED },
    load: {
      filter: { id: /virtual:triage-model$/ },
      async handler() {
        const { config, mode } = this.environment;
        // Prerendering never chats.
        if (mode === 'build' && config.consumer === 'server') {
          return 'export default { bias: 0, features: [] };';
        }
        const { root, resolve } = config;
        const { module } = await runnerImport<typeof Training>(
          path.join(root, 'tooling/triage/train.ts'),
          { root, resolve: { alias: resolve.alias } },
        );
        return { code: `export default ${JSON.stringify(module.train())};`, map: null };
      },
    },
    hotUpdate({ file }) {
      const { moduleGraph } = this.environment;
      const model = moduleGraph.getModuleById(RESOLVED);
      if (model && file.includes('/src/content/assistant/')) moduleGraph.invalidateModule(model);
    },
  };
}
