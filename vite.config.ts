import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig, loadEnv } from 'vite';
import { adminCredentials } from './tooling/admin-credentials.ts';
import { lessons } from './tooling/lessons/plugin.ts';
import { mailCatcher } from './tooling/mail-catcher/plugin.ts';
import { prerender } from './tooling/prerender/plugin.ts';

export default defineConfig(({ mode }) => ({
  base: loadEnv(mode, process.cwd()).VITE_BASE_PATH || '/',
  plugins: [lessons(), react(), tailwindcss(), adminCredentials(), mailCatcher(), prerender()],
  resolve: { alias: { '@': fileURLToPath(new URL('./src', import.meta.url)) } },
  // Finding the workers' packages at start-up spares the dev server a reload on the first lab.
  optimizeDeps: { entries: ['index.html', 'src/features/lab/**/*worker.ts'] },
  build: { reportCompressedSize: false, modulePreload: { polyfill: false } },
}));
