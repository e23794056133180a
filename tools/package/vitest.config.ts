import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['tools/package/*.test.ts'], testTimeout: 60_000 } });
