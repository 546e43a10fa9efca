import { renderHook } from '@testing-library/react';
import { at, label } from '../../domain/testing.js';
import { useNotices } from '../services/notices.js';
import { readGame, removeGame, writeGame } from '../services/storage/games.js';
import { emptyStorage, savedBattle } from '../testing.js';
import { autosave } from './autosave.js';

beforeEach(emptyStorage);
const settle = () => new Promise((resolve) => setTimeout(resolve));

function tab(labels, outcome = null) {
  const game = savedBattle({}, labels);
  const shots = [...game.shots];
  let listener;
  const state = { id: game.id, shots: () => shots.map(label).join(' ') };
  const fire = (target) => (shots.push(target), listener());
  const playing = {
    subscribe: (given) => ((listener = given), () => {}),
    shots: () => [...shots],
    outcome: () => outcome,
    fire,
  };
  const saving = autosave(game, playing, {
    onSaved: (id) => (state.id = id),
    onAbandonedElsewhere: () => (state.left = true),
  });
  return Object.assign(state, { stop: saving.start(), fire, ...saving });
}
const stored = (id) => readGame(id)?.shots.map(label).join(' ');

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
  mine.fire(at('c1'));
  expect([stored('game1'), stored(mine.id)]).toEqual(['a1 a2 b1', 'a1 a2 c1']);
  expect(renderHook(useNotices).result.current.join()).toContain('Another tab fired a different shot');
  mine.stop();
});

test('a game abandoned in another tab stays abandoned', async () => {
  const [mine, other] = [tab('a1 a2'), tab('a1 a2')];
  other.abandon();
  mine.fire(at('b1'));
  mine.countHint();
  await settle();
  expect([stored('game1'), mine.left, other.left]).toEqual([undefined, true, undefined]);
});

test('asks the browser to keep its storage once a game has ended', () => {
  navigator.storage = { persist: jest.fn() };
  tab('a1').stop();
  expect(navigator.storage.persist).not.toHaveBeenCalled();
  tab('a1 a2', { won: true, shots: 1 }).stop();
  expect(navigator.storage.persist).toHaveBeenCalledTimes(1);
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
