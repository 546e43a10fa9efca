import { BattleshipsError } from '../support/errors.js';
import { phrase } from '../support/phrase.js';
import { pick } from '../support/rng.js';
import type { Placement, Rng, Rules } from '../types.js';
import { BlockedSquares } from './BlockedSquares.js';
import { packFleet, shareOfGridNeeded } from './packFleet.js';
import { indexPlacement, placementsFor, type IndexedPlacement } from './placements.js';

// Russian rules, the tightest of the named sets, need about 4,000 tries, and half of the grid.
const UNIFORM_TRIES = 150_000;
const UNIFORM_TRIES_WHEN_CROWDED = 1000;
const CROWDED_SHARE = 0.55;
const RESTART_BUDGET = 4_000_000; // places looked at

type Draw = (places: readonly IndexedPlacement[]) => IndexedPlacement | undefined;

/** Draws a place for each ship in turn, starting over whenever a draw comes up empty. */
function drawFleet(
  choices: (readonly IndexedPlacement[])[],
  blocked: BlockedSquares,
  draw: Draw,
  tries: number,
): IndexedPlacement[] | null {
  const empty = blocked.taken.slice();
  for (let attempt = 0; attempt < tries; attempt++) {
    const fleet: IndexedPlacement[] = [];
    for (const places of choices) {
      const place = draw(places);
      if (!place) break;
      blocked.take(place);
      fleet.push(place);
    }
    if (fleet.length === choices.length) return fleet;
    blocked.taken.set(empty);
  }
  return null;
}

/** Draws any place at all, and comes up empty on a clash. */
function blindly(blocked: BlockedSquares, rng: Rng): Draw {
  return (places) => {
    const place = pick(places, rng);
    return blocked.isFree(place) ? place : undefined;
  };
}

/** A uniform layout in which each ship takes one of its own choices, or null if none turns up. */
export function uniformLayoutAmong(
  rules: Rules,
  choices: (readonly IndexedPlacement[])[],
  rng: Rng,
): Placement[] | null {
  const blocked = new BlockedSquares(rules);
  return (
    drawFleet(choices, blocked, blindly(blocked, rng), UNIFORM_TRIES)?.map((place) => place.placement) ?? null
  );
}

function findLayout(
  rules: Rules,
  lengths: number[],
  placed: readonly Placement[],
  rng: Rng,
  uniform: boolean,
): Placement[] | null {
  const choices = lengths.map((length) => placementsFor(rules, length));
  const share = shareOfGridNeeded(rules, rules.fleet);
  if (share > 1 || choices.some((places) => places.length === 0)) return null;

  const blocked = new BlockedSquares(rules);
  for (const ship of placed) blocked.take(indexPlacement(ship, rules));
  const whereFree: Draw = (places) =>
    pick(
      places.filter((place) => blocked.isFree(place)),
      rng,
    );
  const placesPerRestart = choices.reduce((sum, places) => sum + places.length, 1);
  const uniformTries = share > CROWDED_SHARE ? UNIFORM_TRIES_WHEN_CROWDED : UNIFORM_TRIES;
  const fleet =
    drawFleet(choices, blocked, blindly(blocked, rng), uniform ? uniformTries : 0) ??
    drawFleet(choices, blocked, whereFree, Math.min(2000, RESTART_BUDGET / placesPerRestart));
  return fleet?.map((place) => place.placement) ?? packFleet(rules, lengths, placed, rng);
}

/**
 * Random places for ships of these lengths, longest first, around those already placed.
 * Starting over on any clash makes every layout equally likely. A tight fleet would never finish that way, so
 * it falls back to drawing among the free places, and then to packing. A caller that needs speed more than
 * uniformity starts there.
 */
export function randomLayout(
  rules: Rules,
  lengths: readonly number[],
  placed: readonly Placement[],
  rng: Rng,
  { uniform = true }: { uniform?: boolean } = {},
): Placement[] {
  const longestFirst = [...lengths].sort((a, b) => b - a);
  const layout = findLayout(rules, longestFirst, placed, rng, uniform);
  if (layout) return layout;
  throw new BattleshipsError(
    'cannot-fit',
    rules.islands
      ? phrase('This fleet cannot fit among the islands.')
      : phrase('This fleet cannot fit on a grid of {rows} by {cols}.', {
          rows: rules.rows,
          cols: rules.cols,
        }),
  );
}
