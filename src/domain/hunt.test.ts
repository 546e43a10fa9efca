import { restoreHunt } from './hunt.js';
import { defineRules } from './rules.js';
import { across, at, boardWith, refusal } from './testing.js';

const rules = defineRules({ rows: 3, cols: 3, fleet: [2] });
const record = (shots, ships = [across('a3', 2)]) => boardWith(rules, ships, shots).save();

test('the hunter always has the turn, and sees only the answers', () => {
  const hunter = restoreHunt(record('a1'));
  hunter.attack(at('a3'));
  const { log, enemy, isMyTurn, winner, revealed } = hunter.getSnapshot();
  expect(log.map(({ by, shot }) => `${by} ${shot.result}`)).toEqual(['me miss', 'me hit']);
  expect([enemy.kind, isMyTurn, winner, revealed]).toEqual(['opponent', true, null, null]);
});

test('the last sinking wins, reveals the fleet and ends the shooting', () => {
  const hunter = restoreHunt(record('a3 b3'));
  expect(hunter.getSnapshot()).toMatchObject({
    isMyTurn: false,
    winner: 'me',
    revealed: { ships: [across('a3', 2)] },
  });
  expect(refusal(() => hunter.attack(at('a1')))).toBe('game-over: The fleet is sunk.');
});

test('a snapshot stays the same object until a shot, which listeners hear of and the record keeps', () => {
  const hunter = restoreHunt(record(''));
  const [before, listener] = [hunter.getSnapshot(), jest.fn()];
  hunter.subscribe(listener);
  expect(hunter.getSnapshot()).toBe(before);
  hunter.attack(at('a1'));
  expect(listener).toHaveBeenCalledTimes(1);
  expect(hunter.getSnapshot()).not.toBe(before);
  expect(hunter.save()).toEqual(record('a1'));
});

test.each([
  [record('a1', []), 'fleet-incomplete: The fleet is missing a ship.'],
  [record('a3 b3 c3'), 'game-over: The fleet is sunk.'],
])('an illegal record cannot load (%#)', (illegal, error) => {
  expect(refusal(() => restoreHunt(illegal))).toBe(error);
});
