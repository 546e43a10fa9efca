import { at, label } from '../../domain/testing.js';
import { readGame, removeGame, writeGame } from './games.js';
import { emptyStorage, savedBattle } from '../testing.js';
import { autosave } from './autosave.js';

beforeEach(emptyStorage);
const settle = () => new Promise((resolve) => setTimeout(resolve));

function tab(labels) {
  const game = savedBattle({}, labels);
  const shots = [...game.shots];
  let listener;
  const state = { id: game.id, shots: () => shots.map(label).join(' ') };
  const fire = (target) => (shots.push(target), listener());
  const playing = {
    subscribe: (given) => ((listener = given), () => {}),
    shots: () => [...shots],
    outcome: () => null,
    fire,
  };
  const saving = autosave(game, playing, (id) => (state.id = id));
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
  mine.stop();
});

test("another tab's Reset does not take this tab's game", async () => {
  const mine = tab('a1 a2');
  removeGame('game1');
  await settle();
  expect(stored('game1')).toBe('a1 a2');
  mine.abandon();
  mine.countHint();
  await settle();
  expect(stored('game1')).toBeUndefined();
});
