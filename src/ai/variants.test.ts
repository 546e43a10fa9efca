import fc from 'fast-check';
import { stepsBetween } from '../domain/grid/coords.js';
import { createRng, defineRules, Player, untriedSquares, VARIANTS } from '../domain/index.js';
import { shuffled } from '../domain/support/rng.js';
import {
  across,
  at,
  boardWith,
  cases,
  randomBoard,
  squares,
  throughJson,
} from '../domain/support/testing.js';
import { chooseSquares } from '../domain/views/chooseSquares.js';
import { movesIn } from '../domain/views/moves.js';
import { createAdmiral } from './admiral.js';
import { shotsToSink } from './arena/playGame.js';
import { hitOdds } from './odds/hitOdds.js';
import { reviewShots } from './review/reviewShots.js';
import { cadet, captain, lieutenant } from './strategies.js';
import { bruteForceOdds, worstGap } from './testing.js';

const OPPONENTS = [cadet, lieutenant, captain, createAdmiral()];
const SWITCHES = [true, false].flatMap((hitsNameShip) =>
  [true, false].flatMap((volleys) =>
    [true, false].flatMap((shipsMayTouch) =>
      [{}, { turns: 'again-on-hit' }, { shotsPerTurn: 4 }, { shotsPerTurn: 'afloat' }].map((turn) => ({
        hitsNameShip,
        volleys,
        shipsMayTouch,
        ...turn,
      })),
    ),
  ),
);
const small = (more) =>
  defineRules({ rows: 5, cols: 6, fleet: [3, 2, 2, { length: 2, name: 'Tug' }], ...more });

function pair(boards, strategy, seed) {
  const players = boards.map(
    (board, i) => new Player({ name: `Side ${i}`, board, strategy, seed: seed + i }),
  );
  Player.pair(...players);
  return players;
}

test.each(SWITCHES)('under %j every opponent plays to the end, and the record replays', (switches) => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      for (const strategy of OPPONENTS) {
        const [a, b] = pair(
          [seed, seed + 1].map((each) => randomBoard(each, small(switches))),
          strategy,
          seed,
        );
        while (!a.getSnapshot().winner) (a.isMyTurn ? a : b).shootTheEnemy();
        expect(Player.restore(throughJson(Player.save(a, b)))[0].getSnapshot()).toEqual(a.getSnapshot());
      }
    }),
    { numRuns: cases(3) },
  );
});

test.each(Object.keys(VARIANTS))(
  'under %s rules, fleets that answer alike get equal views and moves',
  (name) => {
    const rules = VARIANTS[name];
    let compared = 0;
    for (let seed = 0; seed < cases(6, 4); seed++) {
      const ships = randomBoard(seed, rules).ownerView().ships;
      const other = boardWith(rules, ships.slice(0, -1));
      other.placeShips(createRng(seed));
      const games = [boardWith(rules, ships), other].map((target) =>
        pair([randomBoard(99, rules), target], OPPONENTS[seed % 4], seed),
      );
      const answers = ([me]) =>
        JSON.stringify(
          movesIn(me.getSnapshot()).map(({ shots, contact }) => [
            contact,
            shots.map(({ result, ship, struck }) => [result, ship ?? struck]),
          ]),
        );
      const moves = ([me]) => movesIn(me.getSnapshot()).map(({ move }) => move);
      while (answers(games[0]) === answers(games[1]) && !games[0][0].getSnapshot().winner) {
        expect(games[0][0].getSnapshot()).toEqual(games[1][0].getSnapshot());
        for (const [a, b] of games) (a.isMyTurn ? a : b).makeMove();
        expect(moves(games[0])).toEqual(moves(games[1]));
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(20);
  },
);

test('with names the odds are those of every layout that would have given them', () => {
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), (seed, shipsMayTouch) => {
      const board = randomBoard(seed, small({ hitsNameShip: true, shipsMayTouch }));
      for (const square of shuffled(untriedSquares(board.opponentView()), createRng(seed)).slice(0, 14))
        board.receiveAttack(square);
      expect(worstGap(hitOdds(board.opponentView()), bruteForceOdds(board.opponentView()))).toBeLessThan(
        0.01,
      );
    }),
    { numRuns: cases(40) },
  );
});

test('a pending square has no odds, and changes no others', () => {
  const view = randomBoard(1, VARIANTS.salvo).opponentView();
  const expected = hitOdds(view);
  expected[4][4] = 0;
  expect(hitOdds({ ...view, pending: [at('e5')] })).toEqual(expected);
});

test('the Admiral spreads a volley that searches', () => {
  const calls = chooseSquares(randomBoard(1, VARIANTS.salvo).opponentView(), 5, OPPONENTS[3], 1);
  expect(calls.filter((a) => calls.some((b) => stepsBetween(a, b) === 1))).toEqual([]);
});

describe('with the Carrier located, and other ships not yet found', () => {
  const fleet = [across('a1', 5), across('a3', 4), across('a5', 3), across('a7', 3), across('a9', 2)];
  const fixed = defineRules({ ...VARIANTS.salvo, shotsPerTurn: 5 });
  function located(rules) {
    const board = boardWith(rules, fleet);
    board.receiveVolley(squares('a1 e1 j10 h8 f6'));
    return board;
  }
  const sureHitsCalled = (rules) =>
    chooseSquares(located(rules).opponentView(), 5, OPPONENTS[3], 1).filter(
      ({ row, col }) => row === 0 && col < 5,
    );

  test('the Admiral sinks it if that takes a shot from the enemy, and otherwise puts it off', () => {
    expect([VARIANTS.salvo, fixed].map((rules) => sureHitsCalled(rules).length)).toEqual([3, 0]);
  });

  test('the review charges for leaving it only where the Admiral would not', () => {
    const search = chooseSquares(located(fixed).opponentView(), 5, OPPONENTS[3], 1);
    const charged = [VARIANTS.salvo, fixed].map((rules) => {
      const board = located(rules);
      board.receiveVolley(search);
      return reviewShots(board.opponentView())
        .shots.slice(5)
        .filter(({ bestChance }) => bestChance > 0.99).length;
    });
    expect(charged).toEqual([3, 0]);
  });
});

test('with nobody firing back, Salvo is played as fixed volleys are', () => {
  const shotsUnder = (rules) =>
    [1, 2, 3, 4].map((seed) => shotsToSink(rules, randomBoard(seed).ownerView().ships, OPPONENTS[3], seed));
  expect(shotsUnder(VARIANTS.salvo)).toEqual(shotsUnder(defineRules({ ...VARIANTS.salvo, shotsPerTurn: 5 })));
});

describe('the review of a volley', () => {
  const reviewOf = (labels) => {
    const board = boardWith(defineRules({ rows: 5, cols: 5, fleet: [2], shotsPerTurn: 2, volleys: true }), [
      across('c3', 2),
    ]);
    board.receiveVolley(squares(labels));
    return reviewShots(board.opponentView());
  };

  test('does not charge for ignoring a hit that had not been answered', () => {
    expect(reviewOf('c3 b2').accuracy).toBe(1);
  });

  test('is the same in whatever order it was called', () => {
    expect(reviewOf('a1 c3').accuracy).toBeCloseTo(0.75);
    expect(reviewOf('c3 a1').accuracy).toBeCloseTo(0.75);
  });

  test("finds no fault with the Admiral's", () => {
    const board = randomBoard(3, VARIANTS.salvo);
    while (!board.isGameOver()) board.receiveVolley(chooseSquares(board.opponentView(), 5, OPPONENTS[3], 3));
    expect(reviewShots(board.opponentView())).toMatchObject({ accuracy: 1, costliest: [] });
  });
});
