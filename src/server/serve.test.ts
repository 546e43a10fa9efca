import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { describeAddresses } from './describeAddresses.js';
import { restart, start, world } from './referee/testing.js';
import { siteHandler } from './site.js';

beforeEach(() =>
  restart(() => {
    for (const name of ['index.html', 'main.0123abcd.js'])
      writeFileSync(`${world.place.data}/site/${name}`, 'text '.repeat(500));
  }),
);

test('a database that cannot be opened is named as the cause', async () => {
  await expect(
    start(0, { database: undefined, data: `${world.place.data}/site/index.html` }),
  ).rejects.toThrow(/^cannot open the database: EEXIST/);
  await expect(start(0, { host: '192.0.2.77', data: `${world.place.data}/other` })).rejects.toThrow(
    'EADDRNOTAVAIL',
  );
});

describe('the site', () => {
  const get = (path) => fetch(`http://127.0.0.1:${world.server.port}${path}`);

  test('is compressed, under a policy, and cached for good only where a name has a hash', async () => {
    const [page, script] = [await get('/'), await get('/main.0123abcd.js')];
    expect([page, script].map(({ headers }) => headers.get('cache-control'))).toEqual([
      'no-cache',
      'max-age=31536000, immutable',
    ]);
    expect(script.headers.get('content-encoding')).toMatch(/gzip|br/);
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect([await (await get('/health')).text(), (await get('/missing')).status]).toEqual(['ok\n', 404]);
  });

  test('serves its own files and nothing of Socket.IO’s', async () => {
    const page = await get('/');
    expect([page.headers.get('x-content-type-options'), page.headers.has('etag')]).toEqual(['nosniff', true]);
    expect((await get('/health')).headers.get('cache-control')).toBe('no-store');
    expect((await get('/live/socket.io.js')).ok).toBe(false);
  });

  test('lets other sites frame one page and read two scripts, and no more', async () => {
    mkdirSync(`${world.place.data}/site/embed`);
    const paths = ['index.html', 'embed/frame.html', 'embed/game.js', 'embed/puzzle.js'];
    for (const path of paths) writeFileSync(`${world.place.data}/site/${path}`, path);
    const replies = await Promise.all(
      [...paths, 'embed/frame.html%2F..%2F..%2Findex.html'].map((path) => get(`/${path}`)),
    );
    const mayFrame = ({ headers }) =>
      !headers.get('content-security-policy').includes("frame-ancestors 'self'");
    expect(replies.map(mayFrame)).toEqual([false, true, false, false, false]);
    expect(replies.map(({ headers }) => headers.get('access-control-allow-origin'))).toEqual([
      null,
      null,
      '*',
      '*',
      null,
    ]);
  });

  test('is unhealthy when its check fails', async () => {
    const http = createServer(
      siteHandler({
        site: `${world.place.data}/site`,
        liveCheck: () => () => Promise.reject(new Error('down')),
      }),
    );
    await once(http.listen(0, '127.0.0.1'), 'listening');
    const reply = await fetch(`http://127.0.0.1:${http.address().port}/health`);
    expect([reply.status, await reply.text()]).toEqual([503, 'The database does not answer.\n']);
    http.close();
  });

  test('says when its port is taken', () =>
    expect(start(world.server.port, { data: `${world.place.data}/other` })).rejects.toThrow(
      `port ${world.server.port} is in use`,
    ));

  test('says where it is', () => {
    expect(describeAddresses('::1', 80)).toEqual(['Battleships is at http://[::1]:80/']);
    const [here, ...others] = describeAddresses('0.0.0.0', 80);
    expect(describeAddresses('::', 80)).toEqual([here, ...others]);
    expect(others).toHaveLength(
      Object.values(networkInterfaces())
        .flat()
        .filter(({ family, internal }) => family === 'IPv4' && !internal).length,
    );
    expect(here).toBe('Battleships is at http://127.0.0.1:80/');
    for (const line of others)
      expect(line).toMatch(/^On a phone on this network, open http:\/\/(?!127)[\d.]+:80\/$/);
  });
});
