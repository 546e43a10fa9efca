import { defineConfig } from '@playwright/test';
import { launchOptions } from './chromium.js';

const PORT = process.env.E2E_PORT ?? 4173;
const baseURL = `http://127.0.0.1:${PORT}/games/battleships/`;

export default defineConfig({
  testDir: '../e2e',
  // Packing and installing the package takes a minute, which work on the site alone can do without.
  ...(process.env.SITE_ONLY ? { grepInvert: /@package/ } : { globalSetup: '../e2e/package/install.ts' }),
  testIgnore: process.env.SITE_ONLY ? ['engines/**', 'package/**'] : 'engines/**',
  outputDir: '../test-results',
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env.CI,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
    // Drawing animations with no GPU takes much of the time. The tests that are about them turn them on.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 15_000,
    launchOptions: launchOptions(),
  },
  webServer: { command: `node .config/serve.js ${PORT}`, cwd: '..', url: baseURL },
});
