import { RULES } from 'battleships';
import { t } from '../../languages/current.js';
import { describeNext, rankOf } from './rank.js';
import { rivalsIn, scoreOf } from './score.js';

const game = (accuracy, more = {}, at = 1) => ({
  mode: 'battle',
  hints: 0,
  rules: RULES.classic,
  result: { at, shots: 40, accuracy },
  ...more,
});
const ten = (accuracy) => Array(10).fill(game(accuracy));

test('there is no rank until ten games count', () => {
  expect(describeNext(rankOf(ten(1).slice(1)))).toBe(
    'A rank takes ten classic games without hints. You have 9.',
  );
});

test.each([
  [0.1, 'Recruit', 'Cadet'],
  [0.22, 'Cadet', 'Ensign'],
  [0.38, 'Ensign', 'Lieutenant'],
  [0.6, 'Lieutenant', 'Captain'],
  [0.77, 'Captain', 'Admiral'],
  [0.85, 'Admiral', undefined],
])('an accuracy of %d makes a %s, who aims for %s', (accuracy, title, next) => {
  const rank = rankOf(ten(accuracy));
  expect([t(rank.title), rank.next && t(rank.next.title)]).toEqual([title, next]);
});

test('the next rank is never more than 20 points away', () => {
  for (let skill = 0; skill <= 100; skill++)
    expect((rankOf(ten(skill / 100)).next?.needs ?? skill) - skill).toBeLessThanOrEqual(20);
});

test('what the next rank is said to need is enough for it', () => {
  const { next } = rankOf(ten(0.6));
  expect(
    [rankOf(ten(next.needs / 100)).title, rankOf(ten(next.needs / 100 - 0.001)).title].map((title) =>
      t(title),
    ),
  ).toEqual(['Captain', 'Lieutenant']);
});

test.each([
  ['has hints', { hints: 1 }],
  ['is under other rules', { rules: RULES.russian }],
  ['is practice', { mode: 'practice' }],
  ['is for two on one device', { mode: 'pass' }],
  ['was given up at once', { result: { at: 9, shots: 1, accuracy: 0 } }],
  ['is older than the last ten', { result: { at: 0, shots: 40, accuracy: 0 } }],
])('a game does not count if it %s', (_, more) =>
  expect(rankOf([game(0, more, 9), ...ten(1)]).accuracy).toBe(100),
);

test('two people of one name have a score each, and one person keeps theirs under a new name', () => {
  const live = (enemyId, name, won, at) => ({
    mode: 'live',
    enemyId,
    names: ['Me', name],
    result: { won, at },
  });
  const games = [
    live('a', 'Sam', true, 1),
    live('b', 'Sam', false, 2),
    live('a', 'Samuel', true, 3),
    live(undefined, 'sam', true, 0),
  ];
  expect(rivalsIn(games)).toEqual([
    { id: 'a', name: 'Samuel', score: { won: 2, lost: 0 } },
    { id: 'b', name: 'Sam', score: { won: 0, lost: 1 } },
    { id: undefined, name: 'sam', score: { won: 1, lost: 0 } },
  ]);
  expect(scoreOf(games[0], games)).toEqual({ won: 2, lost: 0 });
});
