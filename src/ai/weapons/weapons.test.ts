import fc from 'fast-check';
import { indexOf } from '../../domain/grid/coords.js';
import { createRng, defineRules, Player, VARIANTS } from '../../domain/index.js';
import { MOST_CHARGES, sameMove } from '../../domain/rules/weapons.js';
import {
  across,
  at,
  barrage,
  boardWith,
  cases,
  down,
  isLegalLayout,
  randomBoard,
  sonar,
  squares,
  throughJson,
  torpedo,
} from '../../domain/support/testing.js';
import { targetStateOf } from '../../domain/views/targetState.js';
import { bestSquares, createAdmiral } from '../admiral.js';
import { advise } from '../advise.js';
import { bestBesideWounds } from '../besideWounds.js';
import { shotsToSink } from '../arena/playGame.js';
import { hideFleet } from '../hiding/hideFleet.js';
import { hitOdds } from '../odds/hitOdds.js';
import { survey } from '../odds/survey.js';
import { tacticsOf } from '../opponents.js';
import { OPPONENT_IDS } from '../roster.js';
import { cadet, captain, ensign, lieutenant } from '../strategies.js';
import { bruteForceOdds, heedlessGame, worstGap } from '../testing.js';
import { bestAims, worthOf } from './aims.js';

const { arsenal, archipelago } = VARIANTS;
const FLEET = [across('A1', 5), across('A3', 4), across('A5', 3), across('A7', 3), down('I8', 2)];
const hint = (view) => advise(view, 1).squares[0];

function gameAfter(moves, rules = arsenal) {
  const board = boardWith(rules, FLEET);
  const player = Player.oneSided(board);
  for (const move of moves) player.use(move);
  return { board, view: board.opponentView() };
}

/** Each position of a game, and the move made in it. */
function play(rules, strategy, seed) {
  const [player, rng] = [Player.oneSided(randomBoard(seed, rules)), createRng(seed)];
  const made = [];
  while (player.isMyTurn) {
    const view = player.getSnapshot().enemy;
    made.push({ view, move: strategy(view, rng) });
    player.use(made.at(-1).move);
  }
  return made;
}

const weaponsUsed = (rules, strategy, seeds = [1]) => [
  ...new Set(seeds.flatMap((seed) => play(rules, strategy, seed).flatMap(({ move }) => move.weapon ?? []))),
];

describe('the odds', () => {
  test('are those of every layout that keeps off the land and agrees with the sonar', () => {
    let mostContacts = 0;
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), (seed, shipsMayTouch) => {
        const rules = defineRules({
          rows: 6,
          cols: 6,
          fleet: [3, 2, 2],
          shipsMayTouch,
          islands: squares('B2 E3'),
          weapons: { sonar: 1 },
          charges: 5,
        });
        for (const view of heedlessGame(rules, seed).slice(2, 10)) {
          const [odds, truth] = [hitOdds(view), bruteForceOdds(view)];
          expect(worstGap(odds, truth)).toBeLessThan(0.03);
          expect(odds.flat().map(Boolean)).toEqual(truth.flat().map(Boolean));
          mostContacts = Math.max(mostContacts, targetStateOf(view).contacts.length);
        }
      }),
      { numRuns: cases(8), seed: 1 },
    );
    expect(mostContacts).toBe(3);
  });

  test("allow for the sonar in an owner's view too, and refuse moves that are none", () => {
    const { board, view } = gameAfter([sonar('I8')]);
    expect(hitOdds(board.ownerView() as never)).toEqual(hitOdds(view));
    expect(() => hitOdds({ ...view, moves: [null] })).toThrow("A view's moves must be");
  });
});

describe('an aim', () => {
  const worthIn = (view) => {
    const { odds } = survey(targetStateOf(view));
    return (move) => worthOf(view, odds, move);
  };

  test('is worth more in the middle than in a corner', () => {
    const worth = worthIn(gameAfter([]).view);
    expect(worth(barrage('E5'))).toBeGreaterThan(2 * worth(barrage('A1')));
    expect(worth(torpedo('A5', 'right'))).toBeGreaterThan(worth(torpedo('A1', 'right')));
    expect(worth(sonar('E5'))).toBeGreaterThan(worth(sonar('A1')));
  });

  test.each([
    ['a contact', sonar('I8'), 'I8'],
    ['empty water', sonar('I2'), 'I2'],
    ['a wounded ship', at('B3'), 'B3'],
  ])('of the sonar is worth nothing on %s', (_, first, again) => {
    expect(worthIn(gameAfter([first]).view)(sonar(again))).toBe(0);
  });
});

describe.each([
  ['a hint', hint],
  ['the Admiral', createAdmiral()],
])('%s', (_, strategy) => {
  test.each([
    ['arsenal', arsenal],
    ['archipelago', archipelago],
  ])('makes only the best moves of %s, and wastes no charge', (_, rules) => {
    for (const { view, move } of play(rules, strategy, 3)) {
      const targetState = targetStateOf(view);
      const { odds, oddsToChooseBy } = survey(targetState);
      if (move.weapon) {
        expect(bestAims(view, odds, move.weapon).moves.some((aim) => sameMove(aim, move))).toBe(true);
      } else {
        const advised = strategy === hint ? bestBesideWounds(targetState, odds) : [];
        expect([...bestSquares(targetState, oddsToChooseBy([])), ...advised]).toContain(indexOf(move, rules));
        expect(view.charges).toBeLessThan(MOST_CHARGES);
      }
    }
  });

  test('uses each weapon in its time', () => {
    expect(weaponsUsed(arsenal, strategy, [1, 2, 3]).sort()).toEqual(['barrage', 'sonar', 'torpedo']);
  });
});

test.each([['a hint', hint], ...OPPONENT_IDS.slice(1).map((id) => [id, tacticsOf(id).strategy] as const)])(
  '%s follows a contact',
  (_, strategy) => {
    const { view } = gameAfter([at('J1'), sonar('J9')]);
    expect(targetStateOf(view).contacts[0]).toContain(indexOf(strategy(view, createRng(1)), arsenal));
  },
);

test('the Admiral gives up the idea of an old fleet that the sonar rules out', () => {
  const old = [across('F1', 5), across('F3', 4), across('F5', 3), across('F7', 3), down('A9', 2)];
  const { view } = gameAfter([sonar('I2')], defineRules({ ...arsenal, charges: 2 }));
  const move = createAdmiral({ pastFleets: Array(6).fill(old) })(view, createRng(1));
  expect(squares('H1 I1 J1 H2 I2 J2 H3 I3 J3')).not.toContainEqual(move);
});

test('the lower ranks use weapons in character', () => {
  expect(weaponsUsed(arsenal, cadet, [1, 2, 3]).sort()).toEqual(['barrage', 'sonar', 'torpedo']);
  expect(weaponsUsed(arsenal, ensign)).toEqual(['barrage']);
  for (const strategy of [lieutenant, captain]) {
    expect(weaponsUsed(arsenal, strategy)).toEqual(['sonar']);
    expect(weaponsUsed(defineRules({ ...arsenal, weapons: { torpedo: 3 } }), strategy)).toEqual(['torpedo']);
  }
});

test('every opponent finishes a legal game, whatever the weapons and the land', () => {
  const price = fc.integer({ min: 1, max: MOST_CHARGES });
  const prices = fc
    .record({ sonar: price, torpedo: price, barrage: price }, { requiredKeys: [] })
    .filter((weapons) => Object.keys(weapons).length > 0);
  fc.assert(
    fc.property(fc.nat(), prices, fc.boolean(), fc.boolean(), (seed, weapons, shipsMayTouch, isAgain) => {
      const rules = defineRules({
        rows: 5,
        cols: 6,
        fleet: [3, 2, 1],
        islands: squares('A1 C3 F4'),
        weapons,
        shipsMayTouch,
        turns: isAgain ? 'again-on-hit' : 'alternate',
      });
      const past = [{ fleet: randomBoard(seed, rules).ownerView().ships, shots: squares('B1 B2') }];
      for (const id of OPPONENT_IDS) {
        const { strategy } = tacticsOf(id, past);
        expect(play(rules, (view, rng) => strategy(throughJson(view), rng), seed + 1).length).toBeLessThan(
          200,
        );
      }
    }),
    { numRuns: cases(12), seed: 1 },
  );
});

test('a hidden fleet keeps off the land', () => {
  for (let seed = 0; seed < 10; seed++) {
    const fleet = hideFleet(archipelago, { rng: createRng(seed) });
    expect(isLegalLayout(archipelago, fleet)).toBe(true);
    expect(() => boardWith(archipelago, fleet)).not.toThrow();
  }
});

test('with weapons the arena counts turns, of which sonar takes none', () => {
  const rules = defineRules({ rows: 5, cols: 5, fleet: [3], weapons: { sonar: 1, barrage: 2 } });
  const moves = [sonar('A1'), at('E5'), barrage('B1')];
  expect(shotsToSink(rules, [across('A1', 3)], (view) => moves[view.moves.length], 1)).toBe(2);
});
