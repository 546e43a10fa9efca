import { act, renderHook } from '@testing-library/react';
import { pastGames } from '../computer/pastGames.js';
import { games, readSummary } from '../games/storage/games.js';
import { dismissNotice, useNotices } from '../shell/notices.js';
import { emptyStorage, savedBattle, writeGame } from '../testing.js';
import { browserStorage } from './SafeStorage.js';

const removeGame = (id) => games.set(id, null);

beforeEach(emptyStorage);

test('a game from a newer version is never overwritten, however it was first looked at', () => {
  const newer = '{"version":99}';
  localStorage['battleships:game:new'] = newer;
  expect(readSummary('new')).toBeUndefined();
  writeGame(savedBattle({ id: 'new' }, 'a1'));
  removeGame('new');
  expect(localStorage['battleships:game:new']).toBe(newer);
});

test('what did not fit is stored as soon as there is room', () => {
  writeGame(savedBattle({ id: 'old' }));
  const full = jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  writeGame(savedBattle({ id: 'late' }, 'a1'));
  expect(browserStorage.hasStoredAll).toBe(false);
  full.mockRestore();
  removeGame('old');
  expect(Object.keys(localStorage)).toEqual(['battleships:game:late']);
});

test('"Storage is full" comes back for the next game at risk, and goes once there is room', async () => {
  const notices = renderHook(useNotices).result;
  const after = async (change) => {
    await act(async () => change());
    return notices.current.find((notice) => notice.startsWith('Storage is full'));
  };
  const full = jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  const notice = await after(() => writeGame(savedBattle({ id: 'first' })));
  expect(notice).toBeDefined();
  dismissNotice(notice);
  expect(await after(() => writeGame(savedBattle({ id: 'first' }, 'a1')))).toBeUndefined();
  expect(await after(() => writeGame(savedBattle({ id: 'second' })))).toBe(notice);
  full.mockRestore();
  expect(await after(() => removeGame('first'))).toBeUndefined();
});

test('a damaged old game does not stop the Admiral from learning', async () => {
  const game = savedBattle({ id: 'bad', result: { at: 5, won: true, shots: 17 } });
  writeGame(game);
  games.set('bad', { ...readSummary('bad'), ownFleet: 'B2h' });
  expect(await pastGames('admiral', game.record.rules, 0, 9)).toEqual([]);
});
