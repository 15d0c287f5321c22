// `npm run check:package`: packs the package, installs it outside the checkout, and uses it there as people do.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/package/*.check.ts'],
    globalSetup: 'test/package/install.ts',
    testTimeout: 600_000,
    hookTimeout: 600_000,
    maxWorkers: 2,
    reporters: 'verbose',
  },
});
