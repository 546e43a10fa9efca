import { BattleshipsError } from '../support/errors.js';
import { phrase } from '../support/phrase.js';
import type { GridSize, Placement, Rng, Rules } from '../types.js';
import { coordAt, indexOf } from './coords.js';
import { indexPlacement, placementsFor, type IndexedPlacement } from './placements.js';

// Ships that must keep apart are packed as blocks with a margin to the right and below, on a grid one square
// larger each way. Blocks then need only not overlap, and their area bounds the search.
const marginOf = (rules: Rules): number => (rules.shipsMayTouch ? 0 : 1);
const paddedGrid = (rules: Rules): GridSize => ({
  rows: rules.rows + marginOf(rules),
  cols: rules.cols + marginOf(rules),
});

const SEARCHES = 10;
const STEPS_PER_SEARCH = 150_000; // squares and places looked at

function blockArea(rules: Rules, ships: readonly { length: number }[]): number {
  const margin = marginOf(rules);
  return ships.reduce((area, { length }) => area + (length + margin) * (1 + margin), 0);
}

/** How much of their room the ships and their margins fill. Above 1 they cannot fit. */
export function shareOfGridNeeded(rules: Rules, ships: readonly { length: number }[]): number {
  const { rows, cols } = paddedGrid(rules);
  const land = rules.islands?.length ?? 0;
  if (land === 0 || rules.shipsMayTouch) return blockArea(rules, ships) / (rows * cols - land);
  // A margin may lie on land, so the room is all that a ship of one square could cover with its block.
  const room = new Set(placementsFor(rules, 1).flatMap(({ placement }) => blockOf(placement, rules)));
  return blockArea(rules, ships) / room.size;
}

function blockOf(placement: Placement, rules: Rules): number[] {
  const grid = paddedGrid(rules);
  const offsets = rules.shipsMayTouch ? [0] : [0, 1, grid.cols, grid.cols + 1];
  return [
    ...new Set(indexPlacement(placement, grid).squares.flatMap((square) => offsets.map((by) => square + by))),
  ];
}

type Option = { place: IndexedPlacement; block: number[]; rank: number };

function optionsByFirstSquare(rules: Rules, lengths: readonly number[]): Option[][] {
  const grid = paddedGrid(rules);
  const options = Array.from({ length: grid.rows * grid.cols }, (): Option[] => []);
  for (const place of [...new Set(lengths)].flatMap((length) => placementsFor(rules, length))) {
    options[indexOf(coordAt(place.squares[0]!, rules), grid)]!.push({
      place,
      block: blockOf(place.placement, rules),
      rank: 0,
    });
  }
  return options;
}

/**
 * Packs a tight fleet by backtracking: the first free square either starts a ship or stays water.
 * Returns null when no layout exists, and throws 'too-crowded' when the steps run out before that is known.
 */
export function packFleet(
  rules: Rules,
  lengths: readonly number[],
  placed: readonly Placement[],
  rng: Rng,
): Placement[] | null {
  const options = optionsByFirstSquare(rules, lengths);
  const filled = new Uint8Array(options.length);
  for (const square of placed.flatMap((ship) => blockOf(ship, rules))) filled[square] = 1;
  const wanted = new Map<number, number>();
  for (const length of lengths) wanted.set(length, (wanted.get(length) ?? 0) + 1);
  const layout: Placement[] = [];
  let steps = 0;

  function fillFrom(start: number, spareWater: number): boolean {
    if (layout.length === lengths.length) return true;
    if (spareWater < 0 || steps < 0) return false;
    const square = filled.indexOf(0, start);
    steps -= 1 + options[square]!.length;
    for (const { place, block } of options[square]!) {
      const { length } = place.placement;
      const count = wanted.get(length)!;
      if (count === 0 || block.some((other) => filled[other])) continue;
      wanted.set(length, count - 1);
      for (const other of block) filled[other] = 1;
      layout.push(place.placement);
      if (fillFrom(square + 1, spareWater)) return true;
      layout.pop();
      for (const other of block) filled[other] = 0;
      wanted.set(length, count);
    }
    return fillFrom(square + 1, spareWater - 1);
  }

  for (let search = 0; search < SEARCHES; search++) {
    // Long ships tend to go first, as short ones fill the gaps; chance makes each search differ.
    for (const option of options.flat()) option.rank = option.block.length * (1 + rng());
    for (const here of options) here.sort((a, b) => b.rank - a.rank);
    steps = STEPS_PER_SEARCH;
    if (fillFrom(0, options.length - blockArea(rules, rules.fleet))) return layout;
    if (steps >= 0) return null;
  }
  throw new BattleshipsError(
    'too-crowded',
    phrase('The grid is too crowded for this fleet: no layout was found.'),
  );
}
