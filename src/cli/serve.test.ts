import { battleships } from './battleships.js';
import { serveUntilStopped } from './serveUntilStopped.js';
import { run } from './testing.js';

jest.mock('./serveUntilStopped.js', () => ({ serveUntilStopped: jest.fn() }));

const DEFAULTS = {
  port: 8080,
  host: '127.0.0.1',
  data: 'battleships-data',
  allowsStrangers: true,
  allowedOrigins: [],
};

/** The options that the server is started with, or the reason that it is not. */
async function started(args, env = {}) {
  jest.replaceProperty(process, 'env', env);
  serveUntilStopped.mockClear();
  const { err } = await run(battleships, ['serve', ...args]);
  return err || serveUntilStopped.mock.calls[0][0];
}

test('each option is also a variable, and the command line comes first', async () => {
  const env = {
    LISTEN_HOST: '::1',
    DATA_DIR: 'here',
    TRUST_PROXY: 'true',
    CLUB_NAME: ' Harbour\nSchool ',
    CLUB_CONTACT: 'Ask <Kim>',
    NO_STRANGERS: '1',
    ALLOW_ORIGIN: 'https://a.example, https://b.example http://localhost:3000',
  };
  const options = {
    port: 8080,
    host: '::1',
    data: 'here',
    trustProxy: true,
    club: 'Harbour School',
    contact: 'Ask <Kim>',
    allowsStrangers: false,
    allowedOrigins: ['https://a.example', 'https://b.example', 'http://localhost:3000'],
  };
  expect(await started([], env)).toEqual(options);
  const args = ['--club', '', '--no-strangers', '--allow-origin', 'https://c.example'];
  expect(await started(args, { ...env, NO_STRANGERS: '0' })).toEqual({
    ...options,
    club: undefined,
    allowedOrigins: ['https://c.example'],
  });
});

test('an empty variable is as good as none, and a shell’s HOST is not read', async () => {
  const names =
    'LISTEN_HOST DATA_DIR DATABASE_URL TRUST_PROXY CLUB_NAME CLUB_CONTACT NO_STRANGERS ALLOW_ORIGIN';
  const empty = Object.fromEntries(names.split(' ').map((name) => [name, '']));
  expect(await started([], { ...empty, HOST: 'laptop' })).toEqual(DEFAULTS);
});

test.each(['0', 'false', 'No', ' off '])('a switch that is set to "%s" is off', async (no) =>
  expect(await started([], { NO_STRANGERS: no, TRUST_PROXY: no })).toEqual(DEFAULTS),
);

test('a switch that says neither yes nor no is refused, and so is a name that is too long', async () => {
  expect(await started([], { NO_STRANGERS: 'ture' })).toContain('NO_STRANGERS must be true or false');
  expect(await started([], { CLUB_NAME: 'x'.repeat(61) })).toMatch(/CLUB_NAME.*at most 60/);
});

test('origins are written as a browser sends them, once each', async () => {
  const given = ['HTTPS://Club.Example:443/', 'https://club.example', 'http://bücher.example:81'];
  expect((await started(given.flatMap((each) => ['--allow-origin', each]))).allowedOrigins).toEqual([
    'https://club.example',
    'http://xn--bcher-kva.example:81',
  ]);
});

test.each([
  '*',
  'null',
  'https://*.example',
  'club.example',
  'localhost:3000',
  'file:///',
  'https://club.example/games',
  'https://kim@club.example',
])('%s is no origin', async (text) =>
  expect(await started(['--allow-origin', text])).toContain(`${text} is not an origin`),
);
