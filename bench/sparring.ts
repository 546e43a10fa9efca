// Three bots of the kinds that enter contests, for the Corsair to spar with. They are written for classic rules.
import { bestSquares } from '../src/ai/admiral.js';
import { placeFleet } from '../src/ai/arena/placing.js';
import { shotsToSink } from '../src/ai/arena/playGame.js';
import { estimate } from '../src/ai/arena/statistics.js';
import { createAdmiral, hideFleet } from '../src/ai/index.js';
import { QUICK } from '../src/ai/odds/effort.js';
import { forecast } from '../src/ai/odds/forecast.js';
import { tacticsOf, type PastGame, type Tactics } from '../src/ai/opponents.js';
import { shareWon } from '../src/ai/testing.js';
import { nextNeighbour } from '../src/domain/foundShips.js';
import { coordAt, indexOf } from '../src/domain/grid/coords.js';
import {
  indexPlacement,
  placeKey,
  placementsFor,
  type IndexedPlacement,
} from '../src/domain/grid/placements.js';
import { createRng, RULES, type Placement, type Strategy } from '../src/domain/index.js';
import { squaresWithRoom, targetStateOf } from '../src/domain/views/targetState.js';
import { repeat, report } from './measure.js';

const rules = RULES.classic;
const placesOf = (fleet: readonly Placement[]): IndexedPlacement[] =>
  fleet.map((ship) => indexPlacement(ship, rules));
const squaresOf = (fleet: readonly Placement[]): number[] =>
  placesOf(fleet).flatMap(({ squares }) => squares);

function tally(keys: readonly number[]): (key: number) => number {
  const counts = new Map<number, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (key) => counts.get(key) ?? 0;
}

/** Fires at the first of the likeliest squares, if ships favour these places. */
function byOdds(favour: (place: IndexedPlacement) => number): Strategy {
  const tables: Float64Array[] = [];
  const placeWeights = (length: number): Float64Array =>
    (tables[length] ??= Float64Array.from(placementsFor(rules, length), favour));
  return (view) => {
    const targetState = targetStateOf(view);
    return coordAt(bestSquares(targetState, forecast(targetState, QUICK, placeWeights).byLength)[0], rules);
  };
}

/** The fleet whose squares cost least. */
function cheapest(
  fleets: (readonly Placement[])[],
  costOf: (square: number) => number,
): readonly Placement[] {
  const costs = fleets.map((fleet) => squaresOf(fleet).reduce((sum, square) => sum + costOf(square), 0));
  return fleets[costs.indexOf(Math.min(...costs))];
}

/** Places at random, and always sweeps the dark squares from one corner. */
function sweeper(): Tactics {
  return {
    strategy(view) {
      const targetState = targetStateOf(view);
      const open = squaresWithRoom(targetState).map((square) => coordAt(square, rules));
      return nextNeighbour(targetState) ?? open.find(({ row, col }) => (row + col) % 2 === 0) ?? open[0];
    },
  };
}

/** Takes the best of 100 fleets that do not touch, by where its enemy has fired early. It learns the squares that its enemy likes. */
function dodger(past: readonly PastGame[]): Tactics {
  const early = tally(past.flatMap(({ shots }) => shots.slice(0, 25).map((at) => indexOf(at, rules))));
  const used = tally(past.flatMap(({ fleet }) => squaresOf(fleet)));
  const usual = tally(
    rules.fleet.flatMap(({ length }) => placementsFor(rules, length).flatMap(({ squares }) => squares)),
  );
  return {
    strategy: byOdds(({ squares }) =>
      squares.reduce((sum, s) => sum + (used(s) + usual(s) / 10) / usual(s), 0),
    ),
    place: (_, rng) =>
      cheapest(
        repeat(100, () => placeFleet(rules, 'apart', rng)),
        early,
      ),
  };
}

/** Evens out how often it has used each square, and learns the very places that its enemy likes. It is for one match. */
function createLeveller(): (past: readonly PastGame[]) => Tactics {
  const own: number[] = [];
  return (past) => {
    const used = tally(past.flatMap(({ fleet }) => placesOf(fleet).map(placeKey)));
    return {
      strategy: byOdds((place) => 2 + used(placeKey(place))),
      place(_, rng) {
        const fleet = cheapest(
          repeat(20, () => placeFleet(rules, 'uniform', rng)),
          tally(own),
        );
        own.push(...squaresOf(fleet));
        return fleet;
      },
    };
  };
}

const GAMES = 2000;

export function sparring(): void {
  const [admiral, rng] = [createAdmiral(), createRng('hidden')];
  const { mean, standardError } = estimate(
    repeat(GAMES, (game) => shotsToSink(rules, hideFleet(rules, { rng }), admiral, game)),
  );
  report(
    `The Admiral's shots for a hidden fleet, in ${GAMES} games`,
    `${mean.toFixed(2)} ± ${standardError.toFixed(2)}`,
  );

  for (const [name, bot] of Object.entries({ sweeper, dodger, leveller: createLeveller() })) {
    const share = shareWon(rules, [(past) => tacticsOf('corsair', past), bot], GAMES, 'sparring');
    report(`The Corsair's share of ${GAMES} games against the ${name}`, `${(100 * share).toFixed(1)}%`);
  }
}
