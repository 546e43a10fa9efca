import { BattleshipsError } from './errors.js';
import { Moorings } from './Moorings.js';
import { packFleet, shareOfGridNeeded } from './packFleet.js';
import { berthOf, berthsFor, type Berth } from './placements.js';
import { pick } from './rng.js';
import type { Placement, Rng, Rules } from './types.js';

// Russian rules, the tightest of the named sets, need about 4,000 tries, and half of the grid.
const UNIFORM_TRIES = 150_000;
const UNIFORM_TRIES_WHEN_CROWDED = 1000;
const CROWDED_SHARE = 0.55;
const RESTART_BUDGET = 4_000_000; // berths looked at

type Draw = (berths: readonly Berth[]) => Berth | undefined;

/** Draws a berth for each ship in turn, starting over whenever a draw comes up empty. */
function drawFleet(
  choices: (readonly Berth[])[],
  moorings: Moorings,
  draw: Draw,
  tries: number,
): Berth[] | null {
  const empty = moorings.taken.slice();
  for (let attempt = 0; attempt < tries; attempt++) {
    const fleet: Berth[] = [];
    for (const berths of choices) {
      const berth = draw(berths);
      if (!berth) break;
      moorings.take(berth);
      fleet.push(berth);
    }
    if (fleet.length === choices.length) return fleet;
    moorings.taken.set(empty);
  }
  return null;
}

/** Draws any berth at all, and comes up empty on a clash. */
function blindly(moorings: Moorings, rng: Rng): Draw {
  return (berths) => {
    const berth = pick(berths, rng);
    return moorings.isFree(berth) ? berth : undefined;
  };
}

/** A uniform layout in which each ship takes one of its own choices, or null if none turns up. */
export function uniformLayoutAmong(
  rules: Rules,
  choices: (readonly Berth[])[],
  rng: Rng,
): Placement[] | null {
  const moorings = new Moorings(rules);
  return (
    drawFleet(choices, moorings, blindly(moorings, rng), UNIFORM_TRIES)?.map((berth) => berth.placement) ??
    null
  );
}

function findLayout(
  rules: Rules,
  lengths: number[],
  placed: readonly Placement[],
  rng: Rng,
  uniform: boolean,
): Placement[] | null {
  const choices = lengths.map((length) => berthsFor(rules, length));
  const share = shareOfGridNeeded(rules, rules.fleet);
  if (share > 1 || choices.some((berths) => berths.length === 0)) return null;

  const moorings = new Moorings(rules);
  for (const ship of placed) moorings.take(berthOf(ship, rules));
  const whereFree: Draw = (berths) =>
    pick(
      berths.filter((berth) => moorings.isFree(berth)),
      rng,
    );
  const berthsPerRestart = choices.reduce((sum, berths) => sum + berths.length, 1);
  const uniformTries = share > CROWDED_SHARE ? UNIFORM_TRIES_WHEN_CROWDED : UNIFORM_TRIES;
  const fleet =
    drawFleet(choices, moorings, blindly(moorings, rng), uniform ? uniformTries : 0) ??
    drawFleet(choices, moorings, whereFree, Math.min(2000, RESTART_BUDGET / berthsPerRestart));
  return fleet?.map((berth) => berth.placement) ?? packFleet(rules, lengths, placed, rng);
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
    `This fleet cannot fit on a grid of ${rules.rows} by ${rules.cols}.`,
  );
}
