import { execSync } from 'node:child_process';
import { chromium, type Browser, type BrowserContextOptions, type Page } from '@playwright/test';
import { executablePath } from '../.config/chromium.js';
import { prepare } from '../e2e/helpers.js';
import { BUILT, startServer } from '../e2e/package/server.js';
import { emptyDatabase } from '../src/server/testing.js';

let address: string;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };

let isBuilt = false;

export function buildSite(): void {
  if (!isBuilt) execSync('node .config/build-lib.js --if-changed', { stdio: 'ignore' });
  isBuilt = true;
}

/** Serves the built site, and runs Chromium, for as long as the measuring takes. */
export async function inBrowser(measure: (browser: Browser, site: string) => Promise<void>): Promise<void> {
  buildSite();
  const place = await emptyDatabase(false);
  const server = await startServer(BUILT, '--data', place.data);
  address = server.url;
  const browser = await chromium.launch({ executablePath });
  try {
    await measure(browser, address);
  } finally {
    await browser.close();
    await server.stop();
    await place.remove();
  }
}

/** Opens the site as a first visitor. With `hurry`, the computer answers without its pause. */
export async function visit(
  browser: Browser,
  hurry: boolean,
  options: BrowserContextOptions,
  site = address,
): Promise<Page> {
  const context = await browser.newContext({ ...options, serviceWorkers: 'block' });
  await prepare(context, hurry);
  const page = await context.newPage();
  await page.goto(site);
  return page;
}
