import { cloudflareTest } from '@cloudflare/vitest-pool-workers';
import { defaultExclude, defineConfig } from 'vitest/config';

const IN_WORKERD = 'edge/*.test.ts';
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

// Wrangler would otherwise reach for the network.
Object.assign(process.env, {
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
});

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'node',
          include: ['**/*.test.ts'],
          exclude: [...defaultExclude, IN_WORKERD, '.*/**'],
          ...timeouts,
        },
      },
      {
        plugins: [
          cloudflareTest({
            miniflare: {
              compatibilityDate: '2026-04-01',
              assets: { directory: '.cache/test-assets', binding: 'ASSETS' },
              ratelimits: { THREE_A_MINUTE: { simple: { limit: 3, period: 60 } } },
            },
          }),
        ],
        test: { name: 'workerd', include: [IN_WORKERD], globalSetup: 'test/worker/stage-assets.ts', ...timeouts },
      },
    ],
  },
});
