import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { text } from 'node:stream/consumers';
import { siteHandler } from './site.js';

const folder = mkdtempSync(`${tmpdir()}/site-`);
const build = (siteUrl = '') =>
  writeFileSync(
    `${folder}/index.html`,
    readFileSync('public/index.html', 'utf8').replace('<%- siteUrl %>', siteUrl),
  );

beforeEach(() => build());
afterAll(() => rmSync(folder, { recursive: true }));

/** Asks a server on loopback for the page. `headers` may be a function of its port. */
async function get(headers, { check, club, path = '/', method = 'GET' } = {}) {
  const http = createServer(siteHandler({ site: folder, club, liveCheck: () => check }));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const { port } = http.address();
  const options = { path, method, headers: typeof headers === 'function' ? headers(port) : headers };
  const [reply] = await once(
    request({ host: '127.0.0.1', port, agent: false, ...options }).end(),
    'response',
  );
  const page = await text(reply);
  http.close();
  const tag = (name) => new RegExp(`property="og:${name}" content="([^"]*)"`).exec(page)?.[1];
  return { status: reply.statusCode, ...reply.headers, page, image: tag('image'), title: tag('title') };
}

describe('a link’s preview', () => {
  test.each([
    [{ host: 'club.example' }, 'http://club.example/'],
    [{ host: 'club.example:8443', 'x-forwarded-proto': 'https' }, 'https://club.example:8443/'],
    [{ host: '[::1]:8080', 'x-forwarded-proto': 'javascript' }, 'http://[::1]:8080/'],
    [{ host: 'club.example', 'x-forwarded-host': 'other.example' }, 'http://club.example/'],
  ])('has its picture at the address that was asked for: %j', async (headers, address) => {
    for (const path of ['/', '/index.html', '/?from=chat'])
      expect((await get(headers, { path })).image).toBe(`${address}preview.png`);
  });

  test.each(['a"><b>', 'club.example/path', 'ann@club.example', 'a b', '$&', 'a'.repeat(300)])(
    'leaves out a Host that is no host’s name: %.20s',
    async (host) => expect((await get({ host })).page).toBe(readFileSync(`${folder}/index.html`, 'utf8')),
  );

  test('does not give away the address behind a proxy', async () => {
    const { image } = await get((port) => ({ host: `127.0.0.1:${port}`, 'x-forwarded-for': '192.0.2.1' }));
    expect(image).toBe('preview.png');
  });

  test('keeps the address that the build was given', async () => {
    build('https://built.example/');
    expect((await get({ host: 'club.example' })).image).toBe('https://built.example/preview.png');
  });

  test('names the club, as text', async () => {
    expect((await get({})).title).toBe('Battleships');
    const { title, page } = await get({}, { club: '"Één" </title> $& co' });
    expect(title).toBe('&#34;Één&#34; &#60;/title&#62; $&#38; co · Battleships');
    expect(page).toContain(`<title>${title}</title>`);
    expect(page).toMatch(/<\/html>\n$/);
  });

  test('is 304 only for the same address and club', async () => {
    const first = await get({ host: 'club.example' });
    expect([first['cache-control'], first.vary]).toEqual(['no-cache', 'X-Forwarded-Proto, Accept-Encoding']);
    const again = { host: 'club.example', 'if-none-match': first.etag };
    const replies = [
      await get(again),
      await get({ ...again, host: 'other.example' }),
      await get({ ...again, 'x-forwarded-proto': 'https' }),
      await get(again, { club: 'Chess' }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([304, 200, 200, 200]);
  });
});

test('HEAD gives the page’s headers alone', async () => {
  const [whole, head] = [await get({ host: 'a' }), await get({ host: 'a' }, { method: 'HEAD' })];
  expect([head.page, head.etag, head['content-length']]).toEqual(['', whole.etag, whole['content-length']]);
});

test('a missing page is not found', async () => {
  rmSync(`${folder}/index.html`);
  expect((await get({})).status).toBe(404);
});

test('the page says that it has a server only if live play is running', async () => {
  expect((await get({}, { check: async () => {} })).page).toContain('<html data-has-server');
  expect((await get({})).page).not.toContain('data-has-server');
});
