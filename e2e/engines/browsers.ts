// Playwright drives only its own builds of Firefox and WebKit, so the system's are driven another way.
import { expect } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';

const WINDOW = { width: 1280, height: 900 };
// WebDriver's names for the Enter key, and for an element's id.
const ENTER = '\uE007';
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

/** What the tests need of a browser. `run` and `click` take the source of a function, and `click` presses what it returns. */
export type Browser = {
  goto(address: string): Promise<unknown>;
  run(script: string, ...args): Promise<unknown>;
  click(find: string, ...args): Promise<unknown>;
  type(text: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
};

const call = (script: string, args: unknown[]) => `(${script})(...${JSON.stringify(args)})`;
const shell = (command: string) => execFileSync('sh', ['-c', command], { encoding: 'utf8' }).trim();

/** Debian's firefox-esr, with a new profile. */
export async function openFirefox(): Promise<Browser> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: shell('command -v firefox-esr'),
    defaultViewport: WINDOW,
  });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    run: (script, ...args) => page.evaluate(call(script, args)),
    click: async (find, ...args) => (await page.evaluateHandle(call(find, args))).click(),
    type: (text) => page.keyboard.type(text),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK's MiniBrowser, through plain WebDriver. It needs a display. */
export async function openWebKit(): Promise<Browser> {
  const binary = shell('ls /usr/lib/*/webkit2gtk-4.1/MiniBrowser');
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { stdio: 'ignore' });
  process.once('exit', () => driver.kill());
  await once(driver, 'spawn');

  async function send(method, path, body?) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => send('GET', '/status')).toPass({ timeout: 15_000 });
  const { sessionId } = await send('POST', '/session', {
    capabilities: {
      alwaysMatch: {
        browserName: 'MiniBrowser',
        'webkitgtk:browserOptions': { binary, args: ['--automation'] },
      },
    },
  });
  const session = `/session/${sessionId}`;
  const post = (path, body = {}) => send('POST', session + path, body);
  const run = (script, ...args) =>
    post('/execute/sync', { script: `return ${call(script, args)}`, args: [] });
  await post('/window/rect', WINDOW);
  return {
    goto: (url) => post('/url', { url }),
    run,
    click: async (find, ...args) => post(`/element/${(await run(find, ...args))[ELEMENT]}/click`),
    type: async (text) =>
      post(`/element/${(await run('() => document.activeElement'))[ELEMENT]}/value`, {
        text: text.replaceAll('\n', ENTER),
      }),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(() => driver.kill()),
  };
}
