import { emptyDatabase } from './testing.js';

let place, logged;

beforeEach(async () => ([place, logged] = [await emptyDatabase(false), []]));
afterEach(() => place.remove());

/** Starts a server on which loading a database's package fails. */
async function serveWithout(name, code, more = {}) {
  jest.resetModules();
  jest.doMock(name, () => {
    throw Object.assign(new Error(`${name} did not load`), { code });
  });
  const { serve } = await import('./serve.js');
  const log = (line) => logged.push(line);
  return serve({ ...place, site: place.data, host: '127.0.0.1', port: 0, log, ...more });
}

test.each(['MODULE_NOT_FOUND', 'ERR_MODULE_NOT_FOUND'])(
  'without libsql (%s) the site is served, and the log says what to install',
  async (code) => {
    const server = await serveWithout('libsql', code);
    const health = await fetch(`http://127.0.0.1:${server.port}/health`).then((reply) => reply.text());
    await server.close();
    expect(health).toBe('ok\n');
    expect(logged).toEqual([
      `Battleships is at http://127.0.0.1:${server.port}/`,
      'The game works, but live play needs one more package: run "npm install libsql" beside battleships.',
    ]);
  },
);

test('a database that was asked for by address is not done without', () =>
  expect(serveWithout('pg', 'MODULE_NOT_FOUND', { database: 'postgres://unused' })).rejects.toThrow(
    /^live play needs one more package: run "npm install pg" beside battleships$/,
  ));

test.each(['ERR_DLOPEN_FAILED', undefined])('a broken package (%s) is not taken for a missing one', (code) =>
  expect(serveWithout('libsql', code)).rejects.toThrow(/^cannot open the database: libsql did not load$/),
);
