import { once } from 'node:events';
import { mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import fc from 'fast-check';
import { cases } from '../domain/support/testing.js';
import { emptyDatabase, serveApart } from './testing.js';

const LARGE = 'x'.repeat(300_000);
const H2C = ['Connection: Upgrade, HTTP2-Settings', 'Upgrade: h2c', 'HTTP2-Settings: AAMAAABk'];
const WEBSOCKET = [
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==',
];
const LIVE = '/live/?EIO=4&transport=websocket';
let place, server;

function put(name, text) {
  writeFileSync(`${place.data}/site/${name}`, text);
  utimesSync(`${place.data}/site/${name}`, 315_532_801, 315_532_801);
}

function putSite() {
  mkdirSync(`${place.data}/site/folder`, { recursive: true });
  put('index.html', 'first');
  put('main.0123abcd.js', LARGE);
}

beforeAll(async () => {
  place = await emptyDatabase();
  putSite();
  server = await serveApart({ ...place, site: `${place.data}/site` });
});

beforeEach(putSite);

// Node signs off with its version after an uncaught error.
afterEach(() => expect(server.output()).not.toMatch(/^Node\.js/m));

afterAll(async () => {
  await server.kill();
  await place.remove();
});

const get = (path, headers) => fetch(`http://127.0.0.1:${server.port}${path}`, { headers });
const textOf = async (...request) => (await get(...request)).text();
const head = (method, path, headers) =>
  [`${method} ${path} HTTP/1.1`, 'Host: here', ...headers, '', ''].join('\r\n');

/** A raw connection. `hears` waits for a pattern or for the end, and fails if neither comes. */
async function open() {
  // Node cannot exit if a socket was reset while it was sending its own goodbye, so this one sends none.
  const socket = connect({ port: server.port, host: '127.0.0.1', allowHalfOpen: true, noDelay: true });
  socket.setEncoding('latin1').on('end', () => socket.destroy());
  let heard = '';
  socket.on('data', (text) => (heard += text)).on('error', () => {});
  await once(socket, 'connect');
  const hears = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => (socket.destroyed || pattern.test(heard)) && resolve(heard);
      socket.on('data', look).on('close', look);
      socket.setTimeout(10_000, () => reject(new Error('The server did not answer.')));
      look();
    });
  return { socket, hears };
}

async function ask(path, headers, method = 'GET') {
  const { socket, hears } = await open();
  socket.write(head(method, path, [...headers, 'Connection: close']));
  return hears(/$./);
}

/** A client's WebSocket frame, under a mask of zeros. 0x81 is a whole text. */
function frame(payload, first = 0x81) {
  const { length } = Buffer.from(payload);
  const size = length < 126 ? [0x80 | length] : [0xfe, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([first, ...size, 0, 0, 0, 0]), Buffer.from(payload)]);
}

test.each(['bytes=500-100', 'bytes=-0', 'bytes=9999999-', 'bytes=a-b'])(
  'Range: %s gets the whole file',
  async (range) => expect(await textOf('/main.0123abcd.js', { range })).toBe(LARGE),
);

test('an upgrade outside live play is answered as a plain request', async () => {
  expect(await ask('/health', H2C)).toMatch(/^HTTP\/1.1 200 .*\r\nok\n/s);
  expect(await ask('/main.0123abcd.js', WEBSOCKET)).toContain(LARGE);
});

test('only files of the site are served, and only to GET and HEAD', async () => {
  const statusOf = async (path, method) => Number((await ask(path, [], method)).split(' ')[1]);
  const paths = [
    '/?x=1',
    '/health?x=1',
    '/../battleships.sqlite',
    '/%2e%2e/battleships.sqlite',
    '/folder',
    '/%',
  ];
  expect(await Promise.all(paths.map((path) => statusOf(path)))).toEqual([200, 200, 403, 403, 404, 400]);
  expect([await statusOf('/', 'HEAD'), await statusOf('/', 'POST')]).toEqual([200, 405]);
});

test('files that are replaced under the server are served as they now are', async () => {
  rmSync(`${place.data}/site`, { recursive: true });
  const gone = await get('/main.0123abcd.js');
  expect([gone.status, gone.headers.get('cache-control')]).toEqual([404, 'no-store']);
  mkdirSync(`${place.data}/site`);
  put('index.html', 'a longer page');
  put('main.4567abcd.js', 'new');
  expect([await textOf('/'), await textOf('/main.4567abcd.js')]).toEqual(['a longer page', 'new']);
});

test('a page is 304 only while its contents are the same, whatever its size and time', async () => {
  const known = [`If-None-Match: ${(await get('/')).headers.get('etag')}`];
  expect(await ask('/', known)).toMatch(/^HTTP\/1.1 304 /);
  put('index.html', 'other');
  expect(await ask('/', known)).toMatch(/^HTTP\/1.1 200 .*other$/s);
  expect(await ask('/', [`If-Modified-Since: ${new Date(1e12).toUTCString()}`])).toMatch(/other$/);
});

test('odd requests are answered or closed, and cut ones do no harm', async () => {
  const path = fc.oneof(
    fc.constantFrom('/', '/health', '/main.0123abcd.js', LIVE, '/live/', '/live/?EIO=4&transport=polling'),
    fc.constantFrom(
      `${LIVE}&sid=__proto__`,
      '/live/?transport=constructor',
      '/live',
      '/folder/',
      '/index.html/x',
    ),
    fc.constantFrom('*', '//', '/%00', '/%ff', '/\\..\\', 'http://[/', 'here:80', `/${'a'.repeat(5000)}`),
    fc.string().map((text) => `/${text}`),
  );
  const name = fc.constantFrom(
    ...'Range If-Range If-Match If-None-Match If-Modified-Since Accept-Encoding Expect Origin Upgrade'.split(
      ' ',
    ),
    ...'Content-Length Transfer-Encoding X-Forwarded-For Sec-WebSocket-Protocol Sec-WebSocket-Extensions'.split(
      ' ',
    ),
  );
  const value = fc.oneof(
    fc.constantFrom('bytes=500-100', '*', 'gzip', 'br', 'chunked', '-1', '9', 'é', '\0'),
    fc.string(),
  );
  const request = fc
    .tuple(
      fc.constantFrom(
        'GET',
        'GET',
        'GET',
        'GET',
        'HEAD',
        'POST',
        'OPTIONS',
        'CONNECT',
        'TRACE',
        'PRI',
        'BREW',
      ),
      path,
      fc.constantFrom([], H2C, WEBSOCKET),
      fc.array(fc.tuple(name, value), { maxLength: 2 }),
    )
    .map(([method, to, upgrade, more]) =>
      head(method, to, [...upgrade, ...more.map((pair) => pair.join(': '))]),
    );
  const ending = fc.constantFrom('answer', 'reset', 'part');
  await fc.assert(
    fc.asyncProperty(fc.array(request, { minLength: 1, maxLength: 2 }), ending, async (requests, end) => {
      const { socket, hears } = await open();
      await new Promise((sent) =>
        socket.write(requests.join('').slice(0, end === 'part' ? -9 : undefined), sent),
      );
      if (end === 'answer') expect(await hears(/\r\n/)).toMatch(/^(HTTP\/1.1 \d{3} |$)/);
      socket.resetAndDestroy();
      expect(await textOf('/')).toBe('first');
    }),
    { numRuns: cases(400), endOnFailure: true },
  );
});

test('odd frames and Socket.IO packets do no harm', async () => {
  const event = fc.constantFrom(
    'request',
    'request',
    'error',
    'disconnect',
    'newListener',
    '__proto__',
    7,
    null,
    { toString: 1 },
  );
  const packet = fc.oneof(
    fc.constantFrom(
      '',
      '0',
      '1',
      '2probe',
      '3',
      '5',
      '9',
      'b!',
      '40',
      '41',
      '40/other,',
      '40[]',
      '42',
      '42[]',
      '42{}',
    ),
    fc.constantFrom(
      '44{}',
      '431[]',
      '45999999999-["request"]',
      '451-1["request",{"_placeholder":true,"num":"splice"}]',
    ),
    fc.constant(`421["request",${'['.repeat(20_000)}${']'.repeat(20_000)}]`),
    fc
      .tuple(fc.constantFrom('42', '421', '431', '451-1', '40'), event, fc.jsonValue())
      .map(([start, ...values]) => start + JSON.stringify(values)),
  );
  const bytes = fc.oneof(
    { weight: 5, arbitrary: packet.map((text) => frame(text)) },
    fc
      .tuple(fc.uint8Array(), fc.constantFrom(0x00, 0x01, 0x81, 0x82, 0x83, 0x88, 0x89, 0xc1))
      .map((parts) => frame(...parts)),
    fc.constant(Buffer.from([0x81, 0xff, 0x7f, 255, 255, 255, 255, 255, 255, 255])),
    fc.uint8Array(),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.boolean(),
      fc.array(bytes, { maxLength: 4 }),
      fc.boolean(),
      async (joins, messages, resets) => {
        const { socket, hears } = await open();
        socket.write(head('GET', LIVE, WEBSOCKET));
        expect(await hears(/"sid"/)).toMatch(/^HTTP\/1.1 101 /);
        if (joins) {
          socket.write(frame('40'));
          expect(await hears(/40\{"sid"/)).toContain('40{"sid"');
        }
        socket.write(Buffer.concat(messages));
        expect(await textOf('/')).toBe('first');
        if (resets) socket.resetAndDestroy();
        else socket.destroy();
      },
    ),
    { numRuns: cases(200), endOnFailure: true },
  );
  expect(await textOf('/health')).toBe('ok\n');
});

test('a message that is nested too deep to measure is refused as too large', async () => {
  const { socket, hears } = await open();
  socket.write(head('GET', LIVE, WEBSOCKET));
  await hears(/"sid"/);
  socket.write(frame('40'));
  await hears(/40\{"sid"/);
  socket.write(frame(`421["request",${'['.repeat(20_000)}${']'.repeat(20_000)}]`));
  expect(await hears(/"refusal"/)).toContain('over 16 kB');
  socket.destroy();
});

describe('a visitor cannot take up memory without end', () => {
  const END = /$./;

  async function joined() {
    const line = await open();
    line.socket.write(head('GET', LIVE, WEBSOCKET));
    const [, sid] = /"sid":"(.*?)"/.exec(await line.hears(/"sid":".*?"/));
    line.socket.write(frame('40'));
    await line.hears(/40\{"sid"/);
    return { ...line, sid };
  }

  test.each([
    ['floods', Array(2000).fill(frame('42["other"]'))],
    ['joins again', [frame('41'), frame('40')]],
    ['sends bytes', [frame('451-["other",{"_placeholder":true,"num":0}]'), frame('x', 0x82)]],
  ])('a socket that %s is cut off', async (_, frames) => {
    const { socket, hears } = await joined();
    socket.write(Buffer.concat([...frames, frame('421["request",{}]')]));
    expect(await hears(/"refusal"/)).not.toContain('refusal');
  });

  test('a session cannot move to another connection', async () => {
    const [{ socket, sid }, other] = [await joined(), await open()];
    other.socket.write(head('GET', `${LIVE}&sid=${sid}`, WEBSOCKET));
    expect(await other.hears(/\r\n/)).toMatch(/^HTTP\/1.1 400 /);
    socket.destroy();
  });

  test('a few requests in a row are answered, and a long line of them is cut off', async () => {
    async function answersTo(count) {
      const { socket, hears } = await open();
      socket.write(head('GET', '/', []).repeat(count - 1) + head('GET', '/', ['Connection: close']));
      return (await hears(END)).split('first').length - 1;
    }
    expect([await answersTo(16), await answersTo(17)]).toEqual([16, 0]);
  });

  test('more requests than are answered at once all get their turn', async () => {
    const texts = await Promise.all(Array.from({ length: 100 }, () => textOf('/main.0123abcd.js')));
    expect(texts.filter((text) => text === LARGE)).toHaveLength(100);
  });

  test('unfinished posts are cut off, and a finished one from their address is answered', async () => {
    const headers = ['Origin: http://here', 'Content-Type: application/json'];
    const lines = await Promise.all(Array.from({ length: 40 }, open));
    for (const { socket } of lines)
      socket.write(head('POST', '/player', [...headers, 'Content-Length: 1000000']) + ' '.repeat(999_999));
    expect(await Promise.any(lines.map(({ hears }) => hears(END)))).toBe('');
    const { socket, hears } = await open();
    socket.write(`${head('POST', '/player', [...headers, 'Content-Length: 2'])}{}`);
    expect(await hears(/"refusal"/)).toContain('outdated');
    for (const line of [...lines, { socket }]) line.socket.destroy();
  });
});
