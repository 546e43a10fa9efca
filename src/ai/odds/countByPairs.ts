import type { Rules } from '../../domain/types.js';
import { normalise, type Count, type Group, type Options } from './groups.js';

const ROUNDING = 1e-12;

// One table is used again and again, as this is the Admiral's innermost loop.
let sums = new Float64Array(0);

/**
 * For each place of one ship, the chance that another ship, lying as `chances` says, keeps clear of it.
 * The places that clash with a given one start within a rectangle, so a table of running sums gives their total
 * in four look-ups. Its first half is for horizontal places, and its second for vertical ones.
 */
function chancesOfRoom(own: Options, other: Options, chances: readonly number[], rules: Rules): number[] {
  const { rows, cols } = rules;
  const [width, half] = [cols + 1, (rows + 1) * (cols + 1)];
  if (sums.length === 2 * half) sums.fill(0);
  else sums = new Float64Array(2 * half);
  const table = sums;
  for (let i = 0; i < chances.length; i++) {
    const { top, left, bottom } = other.places[i]!;
    table[(bottom > top ? half : 0) + (top + 1) * width + left + 1] = chances[i]!;
  }
  for (let row = 1; row <= rows; row++) {
    let across = 0;
    let down = 0;
    for (let cell = row * width + 1; cell <= row * width + cols; cell++) {
      table[cell] = (across += table[cell]!) + table[cell - width]!;
      table[half + cell] = (down += table[half + cell]!) + table[half + cell - width]!;
    }
  }

  const margin = rules.shipsMayTouch ? 0 : 1;
  const reach = margin + other.length - 1;
  const room = new Array<number>(own.places.length);
  for (let i = 0; i < room.length; i++) {
    const place = own.places[i]!;
    const bottom = Math.min(rows, place.bottom + 1 + margin) * width;
    const right = Math.min(cols, place.right + 1 + margin);
    const top = Math.max(0, place.top - margin) * width;
    const left = Math.max(0, place.left - margin);
    const farTop = half + Math.max(0, place.top - reach) * width;
    const farLeft = Math.max(0, place.left - reach);
    const across =
      table[bottom + right]! - table[bottom + farLeft]! - table[top + right]! + table[top + farLeft]!;
    const down =
      table[half + bottom + right]! -
      table[half + bottom + left]! -
      table[farTop + right]! +
      table[farTop + left]!;
    const clear = 1 - across - down;
    room[i] = clear > ROUNDING ? clear : 0;
  }
  return room;
}

/**
 * Estimates the count by correcting for clashes pair by pair (belief propagation). Each ship's places are
 * weighted by the chance that every other ship keeps clear. A further round repeats that with the corrected
 * chances. It is exact for two ships.
 */
export function countByPairs(groups: readonly Group[], rules: Rules, rounds: number): Count {
  const partners = (i: number, j: number): number => groups[j]!.count - (i === j ? 1 : 0);
  /** room[i][j]: for each place of a ship of group i, the chance that a ship of group j leaves it free. */
  let room: number[][][] = [];

  /** A ship's weights given the room left by all others, or by all but one ship of the group `except`. */
  function weightsOf(i: number, except?: number): number[] {
    const weights = groups[i]!.options.weights.slice();
    room[i]?.forEach((free, j) => {
      for (let times = partners(i, j) - (j === except ? 1 : 0); times > 0; times--) {
        for (let place = 0; place < weights.length; place++) weights[place]! *= free[place]!;
      }
    });
    return weights;
  }

  let apart: number[][][] = [];
  for (let round = 0; round < rounds; round++) {
    apart = groups.map((_, i) => {
      const alone = round === 0 ? weightsOf(i) : undefined;
      return groups.map((_, j) => alone ?? weightsOf(i, j));
    });
    for (const views of apart)
      for (const chances of round === 0 ? views.slice(0, 1) : views) normalise(chances);
    room = groups.map((own, i) =>
      groups.map((other, j) =>
        partners(i, j) > 0 ? chancesOfRoom(own.options, other.options, apart[j]![i]!, rules) : [],
      ),
    );
  }

  // Each pair's chance of keeping clear is in both ships' totals, so it is taken out once.
  let logLayouts = 0;
  const chances = groups.map(({ count }, i) => {
    const weights = weightsOf(i);
    logLayouts += count * Math.log(normalise(weights));
    room[i]!.forEach((free, j) => {
      let clear = 0;
      for (let place = 0; place < free.length; place++) clear += free[place]! * apart[i]![j]![place]!;
      if (free.length > 0) logLayouts -= ((count * partners(i, j)) / 2) * Math.log(clear);
    });
    return weights;
  });
  return { logLayouts: Number.isFinite(logLayouts) ? logLayouts : -Infinity, chances };
}
