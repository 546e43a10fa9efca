import { renderHook } from '@testing-library/react';
import { Player } from 'battleships';
import { at, label } from '../../domain/testing.js';
import { useNotices } from '../services/notices.js';
import { gameIds, readGame, removeGame, writeGame } from '../services/storage/games.js';
import { emptyStorage, savedBattle } from '../testing.js';
import { autosave, playingOf } from './autosave.js';

beforeEach(emptyStorage);
const settle = () => new Promise((resolve) => setTimeout(resolve));

function tab(labels) {
  const game = savedBattle({}, labels);
  const players = Player.restore(game.record);
  const state = { id: game.id, shots: () => players[0].log.map(({ shot }) => label(shot.at)).join(' ') };
  const saving = autosave(game, playingOf(players), {
    saved: (id) => (state.id = id),
    abandonedElsewhere: () => (state.left = true),
  });
  const [me] = players;
  return Object.assign(state, { stop: saving.start(), me, ...saving });
}
const stored = (id) => readGame(id)?.record.shots.map(label).join(' ');

test('follows the shots that another tab adds', async () => {
  const mine = tab('a1 a2');
  writeGame(savedBattle({}, 'a1 a2 b1 b2 c1'));
  await settle();
  expect([mine.shots(), stored('game1')]).toEqual(['a1 a2 b1 b2 c1', 'a1 a2 b1 b2 c1']);
  mine.stop();
});

test('keeps both games when two tabs have gone different ways', () => {
  const mine = tab('a1 a2');
  writeGame(savedBattle({}, 'a1 a2 b1'));
  mine.me.attack(at('c1'));
  expect([stored('game1'), stored(mine.id)]).toEqual(['a1 a2 b1', 'a1 a2 c1']);
  expect(renderHook(useNotices).result.current.join()).toContain('Another tab fired a different shot');
  mine.stop();
});

test('a game abandoned in another tab stays abandoned', async () => {
  const [mine, other] = [tab('a1 a2'), tab('a1 a2')];
  other.abandon();
  mine.me.attack(at('b1'));
  mine.countHint();
  await settle();
  expect([stored('game1'), mine.left, other.left]).toEqual([undefined, true, undefined]);
});

test('asks the browser to keep its storage once a game has ended', () => {
  navigator.storage = { persist: jest.fn() };
  tab('a1').stop();
  expect(navigator.storage.persist).not.toHaveBeenCalled();
  const last = tab('a1 a2');
  last.me.resign();
  last.stop();
  expect(navigator.storage.persist).toHaveBeenCalledTimes(1);
});

test('does not ask in Firefox, which would open a prompt over the ending', () => {
  navigator.storage = { persist: jest.fn() };
  jest
    .spyOn(navigator, 'userAgent', 'get')
    .mockReturnValue('Mozilla/5.0 (X11; Linux x86_64; rv:113.0) Gecko/20100101 Firefox/113.0');
  const last = tab('a1 a2');
  last.me.resign();
  last.stop();
  expect(readGame('game1').result).toBeTruthy();
  expect(navigator.storage.persist).not.toHaveBeenCalled();
});

test('a game that has only gone missing from storage is saved again', async () => {
  const mine = tab('a1 a2');
  removeGame('game1');
  await settle();
  expect(stored('game1')).toBe('a1 a2');
  mine.abandon();
  mine.countHint();
  await settle();
  expect(stored('game1')).toBeUndefined();
});

test('a resignation in one tab ends the game in the other', async () => {
  const [mine, other] = [tab('a1 a2'), tab('a1 a2')];
  other.me.resign();
  await settle();
  expect(mine.me.getSnapshot()).toMatchObject({ winner: 'enemy', resigned: 'me' });
  expect(gameIds()).toEqual(['game1']);
  mine.stop();
  other.stop();
});
