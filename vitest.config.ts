import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Many tests build a site or drive a browser, so the limits only catch a hang.
  test: {
    globalSetup: 'tests/support/scratch.ts',
    include: ['tests/**/*.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
