import { defineRules, RULES } from '../../domain/index.js';
import {
  across,
  at,
  boardWith,
  cases,
  down,
  expectMeanShots,
  randomBoard,
  sink,
} from '../../domain/support/testing.js';
import { createAdmiral } from '../admiral.js';
import { estimate } from '../arena/statistics.js';
import { cadet, captain, lieutenant } from '../strategies.js';
import { parFor, rateLayout, USUAL_SHOTS } from './rateLayout.js';
import { reviewMoves } from './reviewMoves.js';
import { gradeOf, reviewShots } from './reviewShots.js';

const strip = defineRules({ rows: 1, cols: 5, fleet: [3] });
const reviewOf = (rules, ships, shots) => reviewShots(boardWith(rules, ships, shots).opponentView());

test('works out a small game as one would by hand', () => {
  // Three places at first: A1 is in one of them, C1 in all. After the miss, E1 is in one of two.
  const review = reviewOf(strip, [across('b1', 3)], 'a1 e1 c1 b1 d1');
  expect(review.shots.map(({ chance }) => chance)).toEqual(
    [1 / 3, 1 / 2, 1, 1, 1].map((chance) => expect.closeTo(chance)),
  );
  expect(review.shots[0]).toMatchObject({
    best: at('c1'),
    bestChance: expect.closeTo(1),
    odds: [[1 / 3, 2 / 3, 1, 2 / 3, 1 / 3].map((chance) => expect.closeTo(chance))],
  });
  expect(review.accuracy).toBeCloseTo((1 / 3 + 1 / 2 + 3) / 5);
  expect(review.luck).toBeCloseTo(-1 / 3 - 1 / 2);
  expect(review.costliest.map(({ index }) => index)).toEqual([0, 1]);
  expect(review.costliest[0].sentence).toBe(
    'A1 had a chance of 33%. C1 had 100%: the ships afloat could lie there in more ways than on A1.',
  );
});

test('does not judge a shot that the player did not choose', () => {
  const view = boardWith(strip, [across('b1', 3)], 'a1 e1 c1 b1 d1').opponentView();
  const moves = reviewMoves(view, { unjudged: [0] });
  expect(gradeOf(moves).accuracy).toBeCloseTo((1 / 2 + 3) / 4);
  expect(moves.map(({ worth, bestWorth }) => worth < bestWorth)).toEqual([false, true, false, false, false]);
});

test('explains a wounded ship that was left, and a shot with no room', () => {
  const sentences = (shots) =>
    reviewOf(defineRules({ rows: 6, cols: 6, fleet: [4] }), [down('c2', 4)], shots).costliest.map(
      ({ sentence }) => sentence,
    );
  expect(sentences('c3 c4 f6')).toContainEqual(
    expect.stringMatching(
      /^F6 had no chance: no ship afloat could be there\. C[25] had 67%: it continued the line of hits on C[34] and C[34]\.$/,
    ),
  );
  expect(sentences('c3 a3')).toContainEqual(
    expect.stringMatching(
      /^A3 had a chance of 17%\. \w+ had 50%: it was next to the hit on C3, on a ship still afloat\.$/,
    ),
  );
});

test('a game with no shots has nothing to fault', () => {
  expect(reviewOf(strip, [across('b1', 3)], '')).toEqual({ shots: [], accuracy: 1, luck: 0, costliest: [] });
});

describe('over many games', () => {
  let reviews;
  beforeAll(() => {
    reviews = [
      [cadet, cases(12, 4)],
      [lieutenant, cases(40, 10)],
      [captain, cases(40, 10)],
      [createAdmiral(), cases(40, 10)],
    ].map(([strategy, games]) =>
      Array.from({ length: games }, (_, seed) => {
        const board = randomBoard(seed);
        sink(board, strategy, seed);
        return reviewShots(board.opponentView());
      }),
    );
  });

  test.each([0.1, 0.3, 0.5, 0.7])('squares given about %f are hit that often', (chance) => {
    const shots = reviews
      .flat()
      .flatMap((review) => review.shots)
      .filter((shot) => Math.abs(shot.chance - chance) < 0.05);
    const { mean, standardError } = estimate(
      shots.map((shot) => (shot.result === 'miss' ? 0 : 1) - shot.chance),
    );
    expect(shots.length).toBeGreaterThan(cases(150, 35));
    expect(Math.abs(mean)).toBeLessThan(3 * standardError);
  });

  test('mean luck is near zero for every strategy', () => {
    for (const games of reviews) {
      const { mean, standardError } = estimate(games.map((review) => review.luck));
      expect(Math.abs(mean)).toBeLessThan(3 * standardError);
    }
  });

  test('accuracy rises from the Cadet to the Admiral, who is never faulted', () => {
    const accuracies = reviews.map((games) => estimate(games.map((review) => review.accuracy)).mean);
    expect(accuracies).toEqual([...new Set(accuracies)].sort());
    expect(accuracies[3]).toBe(1);
    expect(reviews[3].flatMap((review) => review.costliest)).toEqual([]);
  });
});

test("par is the Admiral's score, and always the same", () => {
  const fleet = randomBoard(1).ownerView().ships;
  expect(parFor(RULES.classic, fleet)).toBe(parFor(RULES.classic, fleet));
  expect(parFor(strip, [across('b1', 3)])).toBeLessThanOrEqual(4);
});

test('a fleet on the rim outlasts the average, and one in the middle does not', () => {
  const lead = (fleet) => {
    const { admiral } = rateLayout(RULES.classic, fleet);
    return admiral.shots - admiral.usual;
  };
  expect(
    lead([across('a1', 5), down('j1', 4), down('a8', 3), across('h10', 3), down('a3', 2)]),
  ).toBeGreaterThan(3);
  expect(
    lead([across('c3', 5), across('d4', 4), across('d5', 3), across('d6', 3), across('e7', 2)]),
  ).toBeLessThan(-3);
});

test('under custom rules the average is played out too', () => {
  const { captain: rating } = rateLayout(defineRules({ rows: 1, cols: 3, fleet: [3] }), [across('a1', 3)]);
  expect(rating).toEqual({ shots: 3, standardError: 0, usual: 3 });
});

test.each(Object.keys(RULES))('the averages kept for %s are those of the strategies', (name) => {
  const trial = { games: 120, within: 0.06 * USUAL_SHOTS[name].captain, rules: RULES[name] };
  expectMeanShots(captain, { ...trial, mean: USUAL_SHOTS[name].captain });
  expectMeanShots(createAdmiral(), { ...trial, mean: USUAL_SHOTS[name].admiral });
});
