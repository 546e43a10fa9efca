import { rivalsIn, scoreOf } from './score.js';

const game = (enemyId, name, won, at) => ({
  mode: 'live',
  enemyId,
  names: ['Ann', name],
  result: { won, at },
});
const games = [
  game('phone', 'Bobby', true, 1),
  game('laptop', 'Bob', false, 2),
  game('own', 'Ann', true, 3),
  game(undefined, 'Cy', true, 0),
];
const formerIds = { phone: 'laptop', own: null };

test.each(['phone', 'laptop'])(
  'the score against someone who has linked goes on, by their id as %s',
  (enemyId) => expect(scoreOf({ mode: 'live', enemyId }, games, formerIds)).toEqual({ won: 1, lost: 1 }),
);

test('someone who has linked is one rival, and the player is not their own', () => {
  expect(rivalsIn(games, formerIds)).toEqual([
    { id: 'laptop', name: 'Bob', score: { won: 1, lost: 1 } },
    { name: 'Cy', score: { won: 1, lost: 0 } },
  ]);
  expect(scoreOf(games[2], games, formerIds)).toEqual({ won: 0, lost: 0 });
});
