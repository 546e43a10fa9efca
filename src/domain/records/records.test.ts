import { Gameboard } from '../Gameboard.js';
import { Player } from '../Player.js';
import { RULES, VARIANTS } from '../rules/ruleSets.js';
import { at, refusal, squares } from '../support/testing.js';
import { shuffledBoard } from './fleets.js';
import { continues, firstInRematch } from './records.js';

const record = (shots, resigned = null) => ({ shots: shots.split(' ').map(at), resigned });

test('a rematch is begun by the other side', () => {
  expect([0, 1].map((first) => firstInRematch({ first }))).toEqual([1, 0]);
});

test.each([
  [record('a1 b1'), record('a1'), true],
  [record('a1'), record('a1'), true],
  [record('a1'), record('a1 b1'), false],
  [record('a1 c1'), record('a1 b1'), false],
  [record('a1', 0), record('a1'), true],
  [record('a1', 0), record('a1', 0), true],
  [record('a1'), record('a1', 0), false],
  [record('a1', 1), record('a1', 0), false],
  [record('a1 b1', 0), record('a1', 0), false],
])('a record continues another if it has made all of its moves (%#)', (later, earlier, expected) => {
  expect(continues(later, earlier)).toBe(expected);
});

test.each([[[2, 0]], [[3, -1]], [[1.5, 0.5]], ['11']])('volleys of %j are a damaged record', (volleys) => {
  const record = { version: 1, rules: VARIANTS.salvo, ships: [], shots: squares('a1 a2'), volleys };
  expect(refusal(() => Gameboard.restore(record))).toBe(
    'invalid-input: The record is damaged: its volleys cannot be read.',
  );
});

test('a seed is saved as the number or the text that it was', () => {
  const players = [7, 'seven'].map(
    (seed) => new Player({ name: 'Either', board: shuffledBoard(RULES.classic), seed }),
  );
  Player.pair(...players);
  const record = Player.save(...players);
  expect(record.players.map(({ seed }) => seed)).toEqual([7, 'seven']);
  expect(Player.restore(record)[1].name).toBe('Either');
  expect(refusal(() => Player.restore({ ...record, players: [null, null] }))).toMatch(
    'its players cannot be read',
  );
  expect(refusal(() => Player.save(undefined, players[0]))).toMatch('not-started');
});
