/* global jest */
const { requireOutside } = require('./outside.cjs');

// These are slow to load, or ship as ES modules only. None keeps anything from one suite to the next.
const SHARED = [
  '@exodus/bytes/encoding-lite.js',
  '@socket.io/postgres-adapter',
  'compression',
  'esbuild',
  'intl-messageformat',
  'kysely',
  'pg',
  'raw-body',
  'send',
  'socket.io',
  'typescript',
  'web-push',
  // In a page it must use the page's WebSocket.
  ...(globalThis.window ? [] : ['socket.io-client']),
];
for (const name of SHARED) jest.doMock(name, () => requireOutside(name));

// Property tests run the same cases every time. Set SEED to try others.
jest.doMock('fast-check', () => {
  const fc = jest.requireActual('fast-check');
  const { cases } = require('../../src/domain/support/testing.ts');
  fc.configureGlobal({ seed: Number(process.env.SEED ?? 1805), numRuns: cases(100) });
  return fc;
});
