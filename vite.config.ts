import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative, so that the page works from any folder of any static host.
  base: './',
  plugins: [react()],
  build: {
    outDir: 'dist/page',
    chunkSizeWarningLimit: 2000,
    // Libraries carry directives for React's server components, which mean nothing here.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
