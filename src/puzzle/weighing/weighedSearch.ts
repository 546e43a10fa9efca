import type { Placement } from '../../domain/types.js';
import type { Mark } from '../pieces.js';
import type { Puzzle } from '../puzzle.js';
import type { SolveResult } from '../search.js';
import { startOf, talliesAddUp } from '../searchStart.js';
import { Quotas } from './Quotas.js';
import { Weigher } from './Weigher.js';

/** A part of the search: the places chosen, those still open, and the logarithm of its chance of holding a solution. */
type Branch = { chosen: number[]; open: number[]; prices: Float64Array; chance: number };

/** A long ship settles more than a short one, so a place's weight is multiplied by this power of its length. */
const PREFERENCE_FOR_LENGTH = 4;
/** A weight is only an estimate, so no place is taken to be certain. */
const HIGHEST_CHANCE = 0.95;
/** The first prices start from nothing, and need longer to settle. */
const FIRST_WEIGHINGS = 4;

/** How long the search stays near one branch before it moves to the likeliest. */
const STEPS_PER_TURN = 20_000;
/** Solutions tend to lie close together, so finding one earns a longer stay. */
const STEPS_AFTER_SOLUTION = 100_000;
/** Bounds the memory. With more branches waiting than this, the search finishes the latest first. */
const MOST_WAITING = 4000;

/** The position of the first item with the highest value. */
function indexOfBest<T>(items: readonly T[], valueOf: (item: T) => number): number {
  let [best, highest] = [0, -Infinity];
  items.forEach((item, i) => {
    const value = valueOf(item);
    if (value > highest) [best, highest] = [i, value];
  });
  return best;
}

/**
 * Finds solutions by weighing every open place against all the tallies at once, which suits a dense grid. It takes the
 * likeliest place, and leaves the branch without that place waiting. An early mistake can cost a great many steps, so
 * it often moves to the likeliest waiting branch. No branch is dropped or searched twice. A step is one place weighed.
 */
export function weighedSearch(
  puzzle: Puzzle,
  maxSolutions: number,
  maxSteps: number,
  known: readonly Mark[] = [],
): SolveResult {
  if (!talliesAddUp(puzzle)) return { solutions: [], gaveUp: false };
  const model = new Quotas(puzzle, startOf(puzzle, known));
  const weigher = new Weigher(model);
  const bonuses = model.places.map(({ placement }) => PREFERENCE_FOR_LENGTH * Math.log(placement.length));
  const fitting = (places: number[]): number[] => places.filter((place) => model.fits(place));
  const waiting: Branch[] = [
    {
      chosen: [],
      open: fitting([...model.places.keys()]),
      prices: new Float64Array(model.left.length),
      chance: 0,
    },
  ];
  const solutions: Placement[][] = [];
  let [steps, endOfTurn, weighings] = [0, 0, 0];

  /** The places that are left after a weighing, or null at a dead end or the end of the budget. */
  function weigh(open: number[], prices: Float64Array): number[] | null {
    if ((steps += open.length) > maxSteps) return null;
    const left = weigher.weigh(open, prices);
    return left && ++weighings < FIRST_WEIGHINGS ? weigh(left, prices) : left;
  }

  /** Takes the likeliest place again and again, until the fleet is placed or cannot be. */
  function follow({ chosen, open, prices, chance }: Branch): void {
    for (const place of chosen) model.take(place, 1);
    while (chosen.length < puzzle.fleet.length) {
      const places = weigh(open, prices);
      if (!places) break;
      const best = indexOfBest(places, (each) => weigher.scores[each]! + bonuses[each]!);
      const place = places.splice(best, 1)[0]!;
      const share = Math.min(HIGHEST_CHANCE, Math.exp(weigher.scores[place]!));
      waiting.push({
        chosen: [...chosen],
        open: places,
        prices: prices.slice(),
        chance: chance + Math.log(1 - share),
      });
      model.take(place, 1);
      chosen.push(place);
      open = fitting(places);
      chance += Math.log(share);
    }
    if (model.areMet()) {
      solutions.push(chosen.map((place) => model.places[place]!.placement));
      endOfTurn = steps + STEPS_AFTER_SOLUTION;
    }
    for (const place of chosen) model.take(place, -1);
  }

  while (waiting.length > 0 && steps <= maxSteps && solutions.length < maxSolutions) {
    const movesOn = steps > endOfTurn && waiting.length <= MOST_WAITING;
    if (movesOn) endOfTurn = steps + STEPS_PER_TURN;
    follow(waiting.splice(movesOn ? indexOfBest(waiting, ({ chance }) => chance) : -1, 1)[0]!);
  }
  return { solutions, gaveUp: steps > maxSteps };
}
