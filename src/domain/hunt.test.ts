import { restoreHunt } from './hunt.js';
import { defineRules } from './rules.js';
import { VARIANTS } from './ruleSets.js';
import { across, at, boardWith, randomBoard, refusal, squares } from './testing.js';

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

test('in a hunt, a shot for each ship afloat means the size of the fleet', () => {
  const { rules, ships } = randomBoard(1, VARIANTS.salvo).ownerView();
  const hunter = restoreHunt({ version: 1, rules, ships, shots: squares('a1 a2 a3 a4 a5') });
  expect(hunter.getSnapshot().shotsLeft).toBe(5);
  expect(refusal(() => hunter.attack(at('b1')))).toMatch('Fire at 5 squares');
  hunter.fire(squares('b1 b2 b3 b4 b5'));
  expect(
    restoreHunt(hunter.save())
      .getSnapshot()
      .enemy.shots.map((shot) => shot.volley),
  ).toEqual([0, 0, 0, 0, 0, 1, 1, 1, 1, 1]);
});

test('a hunt is in battle until its fleet is sunk', () => {
  const hunter = restoreHunt({
    version: 1,
    rules: defineRules({ rows: 1, cols: 2, fleet: [1] }),
    ships: [across('a1', 1)],
    shots: [],
  });
  expect(hunter.getSnapshot().phase).toBe('battle');
  hunter.attack(at('a1'));
  expect(hunter.getSnapshot().phase).toBe('over');
});
