import { defineConfig } from '@playwright/test';

// The short run in WebKit and Firefox. It opens its own browsers and server.
export default defineConfig({
  testDir: '../e2e/engines',
  outputDir: '../test-results',
  workers: 1,
  forbidOnly: !!process.env.CI,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
