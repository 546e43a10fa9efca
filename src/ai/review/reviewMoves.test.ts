import { parseMoves } from '../../domain/grid/notation.js';
import { createRng, defineRules, RULES, VARIANTS } from '../../domain/index.js';
import { across, at, boardWith, down, randomBoard, sonar, torpedo } from '../../domain/support/testing.js';
import { ENGLISH } from '../../languages/Language.js';
import { advise } from '../advise.js';
import { spreadFor } from '../hiding/spread.js';
import { cadet } from '../strategies.js';
import { lessonsFrom } from './coach.js';
import { reviewMoves } from './reviewMoves.js';
import { gradeOf, reviewShots } from './reviewShots.js';

const weapons = { sonar: 1, torpedo: 1, barrage: 1 };
const fleet = [across('c3', 5), down('j5', 4), across('a10', 3), down('h7', 3), across('e10', 2)];

function boardAfter(moves, rules = VARIANTS.arsenal, ships = fleet) {
  const board = boardWith(rules, ships);
  for (const move of parseMoves(moves)) board.receiveMove(move);
  return board;
}

function playedOut(rules, seed, choose) {
  const board = randomBoard(seed, rules);
  while (!board.isGameOver()) board.receiveMove(choose(board.opponentView()));
  return board.opponentView();
}

describe('on a strip of seven, with one ship of three', () => {
  const strip = defineRules({ rows: 1, cols: 7, fleet: [3], weapons });
  const reviewOf = (moves, ship = 'a1') =>
    reviewShots(boardAfter(moves, strip, [across(ship, 3)]).opponentView());

  test('a barrage is set against the best barrage, and counts as much as one shot', () => {
    // The odds are 1, 2, 3, 3, 3, 2 and 1 in 5. A barrage on A1 expects 3/5 of a hit, and one on D1 9/5.
    const review = reviewOf('a1b');
    expect(review.moves[0]).toMatchObject({
      best: { ...at('d1'), weapon: 'barrage' },
      worth: expect.closeTo(1 / 5),
      bestWorth: expect.closeTo(3 / 5),
    });
    expect(review.accuracy).toBeCloseTo(1 / 3);
    expect(review.luck).toBeCloseTo(2 - 3 / 5);
    expect(review.shots.map(({ chance }) => chance)).toEqual([expect.closeTo(1 / 5), expect.closeTo(2 / 5)]);
    expect(review.costliest).toEqual([
      { index: 0, sentence: 'Barrage at A1: worth 33% of the best aim. Best: Barrage at D1.' },
    ]);
  });

  test('a torpedo that had to hit was not lucky', () => {
    expect(reviewOf('a1tr', 'e1').luck).toBeCloseTo(0);
  });

  test('sonar has no luck, and no shots', () => {
    expect(reviewOf('a1s')).toMatchObject({
      luck: 0,
      shots: [],
      moves: [{ move: sonar('a1'), contact: true }],
    });
  });
});

test.each(['a2tr', 'b1td', 'b2b', 'a1s b2', 'a1s a1td c3b'])(
  'over every layout, the luck of %s adds up to zero',
  (moves) => {
    const rules = defineRules({ rows: 4, cols: 4, fleet: [3], weapons });
    const ships = ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'b3', 'b4']
      .map((label) => across(label, 3))
      .flatMap((ship) => [
        ship,
        { ...ship, at: { row: ship.at.col, col: ship.at.row }, direction: 'vertical' },
      ]);
    const lucks = ships.map((ship) => reviewShots(boardAfter(moves, rules, [ship]).opponentView()).luck);
    expect(Math.max(...lucks)).toBeGreaterThan(0.2);
    expect(lucks.reduce((sum, luck) => sum + luck)).toBeCloseTo(0);
  },
);

test("an owner's view is reviewed as the opponent's is", () => {
  const board = boardAfter('e5s a1 a6 a3tr');
  expect(reviewShots(board.ownerView())).toEqual(reviewShots(board.opponentView()));
  expect(reviewShots(board.ownerView()).moves[3].move).toEqual(torpedo('a3', 'right'));
});

test('without weapons a review has no moves', () => {
  const review = reviewShots(boardAfter('e5', RULES.classic).opponentView());
  expect(Object.keys(review)).toEqual(['shots', 'accuracy', 'luck', 'costliest']);
  expect(Object.keys(review.shots[0])).toEqual(['at', 'result', 'odds', 'chance', 'best', 'bestChance']);
});

describe('the coach', () => {
  const lessonsAfter = (moves, options?) =>
    lessonsFrom(VARIANTS.arsenal, reviewMoves(boardAfter(moves).opponentView(), options), { leastCost: 0 });
  const lesson = (kind, moves, options?) => lessonsAfter(moves, options).find((one) => one.kind === kind);

  test('names a contact that was left, until it is hit', () => {
    const { shots, example } = lesson('left-contact', 'd2s f7 d3 f5');
    expect(shots).toEqual([1]);
    expect(ENGLISH.say(example)).toMatch(/: the sonar had a contact there\.$/);
  });

  test('names a shot into water that the sonar found empty', () => {
    expect(lesson('no-room', 'e6s e6').shots).toEqual([1]);
  });

  test('names a weapon that was poorly aimed', () => {
    expect(lesson('poor-aim', 'a1s').shots).toEqual([0]);
  });

  test('names each miss with full charges, but no hit, and no shot that the server fired', () => {
    const moves = 'e5 f6 d7 g4 b5 e3';
    expect(lesson('lost-charge', moves).shots.sort()).toEqual([3, 4]);
    expect(lesson('lost-charge', moves, { unjudged: [3] }).shots).toEqual([4]);
  });
});

test.each([
  ['arsenal', 1, false],
  ['arsenal', 2, false],
  ['arsenal', 3, true],
  ['archipelago', 4, false],
  ['archipelago', 5, true],
])('whoever follows Hint in %s is never charged (game %i)', (name, seed, isSpread) => {
  const rules = VARIANTS[name];
  const spread = isSpread ? spreadFor(rules) : undefined;
  const view = playedOut(rules, seed, (before) => advise(before, 1, spread).squares[0]);
  const moves = reviewMoves(view, { placeWeights: spread });
  expect(moves.some(({ move }) => move.weapon)).toBe(true);
  expect(gradeOf(moves).accuracy).toBe(1);
  expect(lessonsFrom(rules, moves, { spread, leastCost: 0 })).toEqual([]);
});

test('a careless game among islands is reviewed to its end, and scores poorly', () => {
  const rng = createRng(1);
  const view = playedOut(VARIANTS.archipelago, 1, (before) => cadet(before, rng));
  const { accuracy, luck, shots, moves } = reviewShots(view);
  expect([shots.length, moves.length]).toEqual([view.shots.length, view.moves.length]);
  expect(accuracy).toBeLessThan(0.7);
  expect(luck).not.toBeNaN();
});
