import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/editor/**'],
    // Keeps the developer's personal dictionary out of the results.
    env: { XDG_CONFIG_HOME: resolve('.cache/config') },
    setupFiles: ['test/seed.ts'],
    // A guard against hangs only: speed is measured by the benchmarks.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
