import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { bareLibrary } from './tools/bare-library.js';

export default defineConfig({
  // Relative, so that the page works from any folder of any static host.
  base: './',
  plugins: [
    react(),
    // Workers are built without these plugins, so the one behind completion and hover keeps the library's help.
    bareLibrary(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'app/features/offline',
      filename: 'service-worker.ts',
      injectRegister: false,
      manifest: false,
      injectManifest: {
        globPatterns: ['**/*'],
        maximumFileSizeToCacheInBytes: 10_000_000,
        rollupFormat: 'iife',
      },
    }),
  ],
  build: {
    outDir: 'dist/page',
    chunkSizeWarningLimit: 2000,
    // Libraries carry directives for React's server components, which mean nothing here.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
