import { RULES, defineRules } from './index.js';
import { replayBattle, replayHunt } from './records.js';
import { across, at, refusal } from './testing.js';

const rules = defineRules({ rows: 3, cols: 3, fleet: [2], turns: 'again-on-hit' });
const record = (shots, more) => ({
  rules,
  ownFleet: [across('a1', 2)],
  enemyFleet: [across('a3', 2)],
  first: 'enemy',
  seed: 1,
  shots: shots.split(' ').map(at),
  ...more,
});

test('a battle replays each shot for whoever had the turn', () => {
  const { me, enemy } = replayBattle(record('a1 c3 a3 b3'));
  expect(me.log.map((entry) => entry.by)).toEqual(['enemy', 'enemy', 'me', 'me']);
  expect(enemy.getSnapshot().winner).toBe('enemy');
  expect(replayBattle(record('c3', { first: 'me' })).me.log[0].by).toBe('me');
});

test('the enemy carries on with its seed and strategy', () => {
  const next = (seed, strategy) =>
    replayBattle(record('c3', { first: 'me', seed }), strategy).enemy.shootTheEnemy().at;
  expect(next(1)).toEqual(next(1));
  expect(next(1, () => at('b2'))).toEqual(at('b2'));
});

test('a hunt is fired at one fleet', () => {
  expect(replayHunt(record('a1 a3 b3')).isGameOver()).toBe(true);
});

test.each([
  [replayBattle, record('a1 a1'), /^already-fired/],
  [replayBattle, record('a1 b1 c1'), /^game-over/],
  [replayBattle, record('a1', { rules: RULES.classic }), /^fleet-incomplete/],
  [replayHunt, record('a1', { enemyFleet: [] }), /^fleet-incomplete: The fleet is missing a ship/],
  [replayHunt, record('a3 b3 c3'), /^game-over: The record goes on after/],
])('an illegal record cannot load (%#)', (replay, illegal, error) => {
  expect(refusal(() => replay(illegal))).toMatch(error);
});
