import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{engine,app,tools}/**/*.test.{ts,tsx}'],
    exclude: ['tools/package/**'],
    // One module graph for all files: the library's Rust is then read once.
    isolate: false,
    testTimeout: 120_000,
  },
});
