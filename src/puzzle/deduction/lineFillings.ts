import { countBits, firstBit } from '../../domain/support/bits.js';
import { phrase } from '../../domain/support/phrase.js';
import { firstRunOf } from '../bits.js';
import { slotOf, type Census } from './census.js';
import { verdict, type Knowledge } from './Knowledge.js';
import type { CensusTechnique } from './placing.js';

/** A line with more ways than this to meet its tally is more than a person would go through. */
const MOST_WAYS = 40;

function choose(from: number, take: number): number {
  let ways = 1;
  for (let i = 0; i < take; i++) ways = (ways * (from - i)) / (i + 1);
  return ways;
}

/** Makes the test of a line's ship squares: every run of them can be a different missing ship, or part of one that crosses. */
function fleetAllows(known: Knowledge, census: Census, line: number): (ships: number) => boolean {
  const { clues } = known;
  const here = clues.positionOf(line);
  let crossed = 0;
  let singles = census.singles[line]!;
  for (let rest = clues.whole[line]! & ~known.water[line]!; rest; rest &= rest - 1) {
    const other = clues.crossing(line, firstBit(rest));
    if (((census.reach[other]! | census.finished[other]!) >> here) & 1) crossed |= rest & -rest;
    if ((census.singles[other]! >> here) & 1) singles |= rest & -rest;
  }
  return (ships) => {
    const missing = census.missing.slice();
    for (let rest = ships & ~census.finished[line]!, run = 0; rest; rest &= ~run) {
      run = firstRunOf(rest);
      const length = countBits(run);
      if (length === 1 && run & crossed) continue;
      if (--missing[length]! < 0) return false;
      const starts =
        length === 1 ? singles : census.starts[slotOf(known, clues.lengths.indexOf(length), line)]!;
      if (!(starts & run & -run)) return false;
    }
    return true;
  };
}

/** Whatever all the ways to meet a line's tally with the missing ships share. */
export const waysToFillALine: CensusTechnique = (known, conclude, takeCensus) => {
  const { clues } = known;
  for (const line of clues.lines) {
    const open = known.unknownIn(line);
    const needed = known.roomIn(line);
    if (!open || clues.tallies[line]! < 0 || choose(countBits(open), needed) > MOST_WAYS) continue;
    const isAllowed = fleetAllows(known, takeCensus(), line);
    let always = -1;
    let ever = 0;
    const fill = (chosen: number, candidates: number, left: number): void => {
      if (left === 0 && isAllowed(chosen | known.ship[line]!)) {
        always &= chosen;
        ever |= chosen;
      }
      // Once every square has been seen both ways, there is nothing to learn.
      for (let rest = candidates; left > 0 && rest && (always || ever !== open); rest &= rest - 1) {
        fill(chosen | (rest & -rest), rest & (rest - 1), left - 1);
      }
    };
    fill(0, open, needed);
    if (!always && ever === open) continue;
    const basis = clues.squaresOf(line);
    if (always === -1) {
      known.contradiction ??= () => ({
        because: phrase(
          'Then the ships that are left could not make up the tally of {axis, select, row {row} other {column}} {line}.',
          { ...clues.nameOf(line) },
        ),
        basis,
      });
      return;
    }
    const [ships, water] = [clues.squaresOf(line, always), clues.squaresOf(line, open & ~ever)];
    return conclude(ships, water, () => ({
      sentence: phrase(
        'Try each way to give {axis, select, row {row} other {column}} {line} the {needed, plural, other {# more}} that its tally needs, using only ships still to find. In every way that works, {found, select, ships {{ships} must hold a ship} water {{water} must be water} other {{ships} must hold a ship, and {water} must be water}}. // one square or several',
        { ...clues.nameOf(line), needed, ...verdict(clues, ships, water) },
      ),
      basis,
    }));
  }
};
