import { act, renderHook } from '@testing-library/react';
import { useClub } from './club.js';
import { hasServer } from './hasServer.js';
import { post } from './post.js';

const CHESS = {
  hasServer: true,
  club: 'Chess <b>Club</b>',
  contact: 'ann@example.org',
  allowsStrangers: false,
};
const AS_SHOWN = { name: 'Chess <b>Club</b>', contact: 'ann@example.org', allowsStrangers: false };
const NO_CLUB = { allowsStrangers: true };

const answering = (body, status = 200) =>
  (globalThis.fetch = jest.fn(async () => ({
    status,
    headers: new Map(),
    json: async () => JSON.parse(body),
  })));
const saying = (answer) => answering(JSON.stringify(answer));
const offline = () => (globalThis.fetch = () => Promise.reject(new TypeError('Offline')));

/** Asks as a page does, some minutes on. Gives whether there is a server, and the club that is then shown. */
async function visit(minutesLater = 60) {
  jest.advanceTimersByTime(minutesLater * 60_000);
  const { result, unmount } = renderHook(useClub);
  const isServed = await act(async () => {
    const answer = await hasServer();
    await jest.advanceTimersByTimeAsync(0);
    return answer;
  });
  unmount();
  return [isServed, result.current];
}

beforeAll(() => jest.useFakeTimers());
beforeEach(() => localStorage.clear());

test('a static host has no club', async () => {
  saying({ hasServer: false, club: 'Nobody' });
  expect(await visit()).toEqual([false, NO_CLUB]);
});

test('a player who already knew of the server hears of each change', async () => {
  localStorage.setItem('battleships-live:has-server', 'yes');
  saying(CHESS);
  expect(await visit()).toEqual([true, AS_SHOWN]);
  saying({ hasServer: true, allowsStrangers: true });
  expect(await visit()).toEqual([true, NO_CLUB]);
});

test('it is not asked again at every round', async () => {
  saying(CHESS);
  await visit();
  await visit(1);
  expect(fetch).toHaveBeenCalledTimes(1);
});

test.each([
  ['offline', offline],
  ['while the server is down', () => answering('', 502)],
  ['when a proxy refuses', () => answering('<h1>Slow down</h1>', 429)],
])('the last answer holds %s', async (_, fail) => {
  saying(CHESS);
  await visit();
  fail();
  expect(await visit()).toEqual([true, AS_SHOWN]);
});

test('nothing is known until there has been an answer', async () => {
  offline();
  expect(await visit()).toEqual([undefined, NO_CLUB]);
});

test('the club goes when the site moves to a static host', async () => {
  saying(CHESS);
  await visit();
  answering('', 405);
  await post({ type: 'sync' });
  saying({ hasServer: false });
  expect(await visit()).toEqual([false, NO_CLUB]);
});

test('a name or a contact that is not text is left out', async () => {
  saying({ hasServer: true, club: { a: 1 }, contact: '' });
  expect(await visit()).toEqual([true, NO_CLUB]);
});
