import { defineConfig } from '@playwright/test';
import { executablePath } from './chromium.js';

const PORT = 4173;
const baseURL = `http://127.0.0.1:${PORT}/games/battleships/`;

export default defineConfig({
  testDir: '../e2e',
  globalSetup: '../e2e/package/install.ts',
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
    actionTimeout: 15_000,
    launchOptions: { executablePath },
  },
  webServer: { command: `node .config/serve.js ${PORT}`, cwd: '..', url: baseURL },
});
