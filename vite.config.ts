import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { adminCredentials } from './tooling/admin-credentials.ts';

export default defineConfig({
  plugins: [react(), tailwindcss(), adminCredentials()],
  resolve: { alias: { '@': fileURLToPath(new URL('./src', import.meta.url)) } },
});
