// The Caddyfile that the docs hand out, in front of the built server. Everything stays on this machine.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { createServer } from 'node:net';
import { resolve } from 'node:path';
import { launchOptions } from '../../.config/chromium.js';
import { button, expect, heading, link, unfoldLogbook } from '../helpers.js';
import { begin, invite, join, status, takeTurns, test as base } from '../withServers.js';
import { BUILT, startServer } from './server.js';

const DOMAIN = 'club.test';

async function freePorts(count) {
  const holders = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(holders.map((holder) => once(holder, 'listening')));
  const ports = holders.map((holder) => holder.address().port);
  await Promise.all(holders.map((holder) => once(holder.close(), 'close')));
  return ports;
}

/** Has Caddy sign its own certificate, leave the machine's trust store alone, and listen only on loopback. */
const onLoopback = (httpPort, httpsPort) => `{
  local_certs
  skip_install_trust
  admin off
  default_bind 127.0.0.1
  http_port ${httpPort}
  https_port ${httpsPort}
}
import "${resolve('docs/deploy/Caddyfile')}"
`;

const test = base.extend({
  site: async ({ servers }, use, testInfo) => {
    const folder = servers.place.data;
    const server = await startServer(BUILT, '--data', folder, '--trust-proxy');
    const [httpPort, port] = await freePorts(2);
    writeFileSync(`${folder}/Caddyfile`, onLoopback(httpPort, port));
    const caddy = spawn('caddy', ['run', '--config', `${folder}/Caddyfile`], {
      env: { PATH: process.env.PATH, HOME: folder, DOMAIN, BACKEND: `127.0.0.1:${server.port}` },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const exited = once(caddy, 'exit');
    let caddyLog = '';
    caddy.stderr.on('data', (text) => (caddyLog += text));

    /** Makes a request that trusts only Caddy's authority. */
    async function ask(path, { body, ...options } = {}) {
      const ca = readFileSync(`${folder}/.local/share/caddy/pki/authorities/local/root.crt`);
      const headers = { Host: DOMAIN, ...options.headers };
      const sent = https.request({ ...options, host: '127.0.0.1', port, path, headers, ca, agent: false });
      const [response] = await once(sent.end(body), 'response');
      return response.resume();
    }
    await use({ origin: `https://${DOMAIN}:${port}`, httpPort, ask, log: server.output });

    caddy.kill('SIGKILL');
    await Promise.all([exited, server.stop()]);
    if (testInfo.status !== 'passed') await testInfo.attach('Caddy', { body: caddyLog });
  },
});

test.skip(process.platform !== 'linux' || !!spawnSync('caddy', ['version']).error, 'needs Linux and caddy');
test.use({ launchOptions: launchOptions(`--host-resolver-rules=MAP ${DOMAIN} 127.0.0.1`) });

test('behind Caddy, friends play over TLS, a device is linked, and the server knows who asks', async ({
  site: { origin, httpPort, ask, log },
  visitor,
}) => {
  await expect(async () => expect((await ask('/health')).statusCode).toBe(200)).toPass({ timeout: 30_000 });
  expect((await ask('/')).headers['strict-transport-security']).toBe('max-age=31536000');

  // The server logs who sent a bad request: not Caddy, at 127.0.0.1, nor whoever the sender claims to be.
  await ask('/player', {
    method: 'POST',
    localAddress: '127.0.0.2',
    headers: { Origin: origin, 'Content-Type': 'application/json', 'X-Forwarded-For': '127.0.0.3' },
    body: 'not JSON',
  });
  await expect.poll(log).toContain('refused: invalid-input, from 127.0.0.2');

  const plain = http.get({ host: '127.0.0.1', port: httpPort, headers: { Host: DOMAIN }, agent: false });
  const [redirect] = await once(plain, 'response');
  expect(redirect.resume().headers.location).toMatch(`https://${DOMAIN}`);

  const open = (address) => visitor(address, { ignoreHTTPSErrors: true, reducedMotion: 'reduce' });
  const ann = await open(origin);
  await expect(ann.locator('[property="og:image"]')).toHaveAttribute('content', `${origin}/preview.png`);
  const invitation = await invite(ann);
  expect(new URL(invitation).origin).toBe(origin);
  const bob = await open(invitation);
  await join(bob);
  const pages = await begin([ann, bob]);
  await takeTurns(pages, 2);
  expect(await ann.context().cookies()).toMatchObject([
    { name: expect.stringMatching(/^__Host-/), domain: DOMAIN, path: '/', secure: true, httpOnly: true },
  ]);

  // Ann finishes the game on her phone.
  await ann.goto(`${origin}/#/logbook`);
  await unfoldLogbook(ann);
  await button(ann, 'Add a device').click();
  const phone = await open(await ann.getByRole('textbox', { name: 'Device link' }).inputValue());
  await button(phone, 'Link this device').click();
  await button(phone, 'Continue').click();
  await expect(heading(phone)).toHaveText('Logbook');
  await link(phone, / turn/).click();
  await expect(phone).toHaveTitle(/ turn/);
  await takeTurns(pages.map((page) => (page === ann ? phone : page)));
  for (const page of [phone, bob]) await expect(status(page)).toHaveText(/You (win|lose)$/);
});
