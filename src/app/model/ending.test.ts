import { defineRules } from 'battleships';
import { across } from '../../domain/testing.js';
import { savedBattle } from '../testing.js';
import { verdictOf } from './ending.js';
import { replay, summaryOf } from './game.js';

const rules = defineRules({ rows: 3, cols: 6, fleet: [6] });
const fleet = [across('a1', 6)];
const turns = (mine, theirs) =>
  mine
    .split(' ')
    .flatMap((shot, i) => [shot, theirs.split(' ')[i] ?? []].flat())
    .join(' ');
const HITS = 'a1 b1 c1 d1 e1 f1';

function verdict(shots, wins = 2, earlierShots = 6) {
  const game = savedBattle({ rules, ownFleet: fleet, enemyFleet: fleet }, shots);
  const earlier = summaryOf({ ...game, id: 'earlier', result: { at: 1, won: true, shots: earlierShots } });
  const { word, rest, honour, figures } = verdictOf(game, replay(game), [earlier], () => ({
    won: wins,
    fought: 3,
  }));
  return [`${word} ${rest}`, honour, figures['Your score']];
}

test('a narrow ending says how narrow, and a clear one does not', () => {
  expect(verdict(turns(HITS, 'a1 b1 c1 d1 a2'))).toEqual([
    'Victory in 6 shots, with only 2 squares left afloat.',
    undefined,
    '2–1',
  ]);
  expect(verdict(turns(HITS, 'a2 b2 c2 d2 e2'))[0]).toBe('Victory in 6 shots.');
  expect(verdict(turns('a1 b1 c1 d1 e1 a2', HITS))[0]).toBe('Defeat after 6 shots, only 1 hit short.');
});

test('a first win and a best are honoured', () => {
  const win = turns(HITS, 'a2 b2 c2 d2 e2');
  expect(verdict(win, 1)[1]).toBe('Your first win against the Lieutenant');
  expect(verdict(win, 2, 7)[1]).toBe('Your best against the Lieutenant');
});
