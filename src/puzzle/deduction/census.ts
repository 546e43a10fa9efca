import { countBits, firstBit } from '../../domain/support/bits.js';
import { phrase } from '../../domain/support/phrase.js';
import { besideOf, firstRunOf, span } from '../bits.js';
import type { Knowledge } from './Knowledge.js';

/** Which ships are still to be found, and where each could lie. */
export type Census = {
  /** By length: the ships not yet closed in by water. */
  readonly missing: readonly number[];
  /** By `slotOf` a length and line: the mask of squares on which such a ship could start. */
  readonly starts: readonly number[];
  /** By line: the squares that a missing ship of two or more, lying along it, could cover. */
  readonly reach: readonly number[];
  /** By line, for rows only: the squares that could be a missing one-square ship. */
  readonly singles: readonly number[];
  /** By line: the squares of finished ships that lie along it. */
  readonly finished: readonly number[];
};

/** Where a length and line are kept in `starts`, and in `Knowledge.ruledOut`. */
export function slotOf({ clues }: Knowledge, kind: number, line: number): number {
  return kind * clues.whole.length + line;
}

/** The squares of a line that have water or the edge on both sides, across the line. */
function flanked({ clues, water }: Knowledge, line: number): number {
  return (water[line - 1]! | ~clues.whole[line - 1]!) & (water[line + 1]! | ~clues.whole[line + 1]!);
}

/** Takes the census. It notes a contradiction if more ships are finished than the fleet has. */
export function takeCensus(known: Knowledge): Census {
  const { clues, ship, ruledOut } = known;
  const missing = clues.ships.slice();
  const finished = ship.map(() => 0);
  for (const line of clues.lines) {
    for (let rest = ship[line]!; rest;) {
      const run = firstRunOf(rest);
      rest &= ~run;
      const length = countBits(run);
      // A one-square ship is counted along its row only.
      if (
        besideOf(run) & known.unknownIn(line) ||
        (length === 1 && !(clues.isRow(line) && run & flanked(known, line)))
      )
        continue;
      finished[line]! |= run;
      if (--missing[length]! >= 0) continue;
      known.contradiction ??= () => ({
        because: phrase('Then there would be one ship of length {length} too many.', { length }),
        basis: clues.squaresOf(line, run),
      });
    }
  }

  const starts = new Array<number>(clues.lengths.length * ship.length).fill(0);
  const reach = ship.map(() => 0);
  const singles = ship.map(() => 0);
  for (const line of clues.lines) {
    const alongside = ship[line - 1]! | ship[line + 1]!;
    const usable =
      clues.whole[line]! & ~(known.water[line]! | finished[line]! | alongside | besideOf(alongside));
    if (!usable) continue;
    const room = known.roomIn(line);
    for (let kind = 0; kind < clues.lengths.length; kind++) {
      const length = clues.lengths[kind]!;
      if (missing[length]! <= 0 || (length === 1 && !clues.isRow(line))) continue;
      // Neither end may butt against a ship square, or be a given middle.
      let found =
        usable &
        ~(
          (ship[line]! << 1) |
          (ship[line]! >> length) |
          known.middles[line]! |
          (known.middles[line]! >> (length - 1))
        );
      for (let step = 1; step < length; step++) found &= usable >> step;
      if (ruledOut) found &= ~ruledOut[slotOf(known, kind, line)]!;
      for (let rest = found; rest; rest &= rest - 1) {
        const place = span(firstBit(rest), length);
        if (countBits(place & ~ship[line]!) > room) found &= ~(rest & -rest);
        else (length === 1 ? singles : reach)[line]! |= place;
      }
      starts[slotOf(known, kind, line)] = found;
    }
  }
  return { missing, starts, reach, singles, finished };
}

/** A place for a ship, along a line. */
export type Place = { readonly line: number; readonly mask: number };

/** The places left for the ships of the fleet's `kind`th length. */
export function placesFor(known: Knowledge, { starts }: Census, kind: number): Place[] {
  const places: Place[] = [];
  for (const line of known.clues.lines) {
    for (let rest = starts[slotOf(known, kind, line)]!; rest; rest &= rest - 1) {
      places.push({ line, mask: span(firstBit(rest), known.clues.lengths[kind]!) });
    }
  }
  return places;
}

/** The squares that touch a place. */
export function squaresAround({ clues }: Knowledge, { line, mask }: Place): number[] {
  const wide = mask | besideOf(mask);
  return clues
    .squaresOf(line, wide & ~mask)
    .concat(clues.squaresOf(line - 1, wide), clues.squaresOf(line + 1, wide));
}
