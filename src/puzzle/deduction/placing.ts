import { countBits, firstBit } from '../../domain/support/bits.js';
import { list, phrase } from '../../domain/support/phrase.js';
import { besideOf, span } from '../bits.js';
import { MAX_PUZZLE_SIDE } from '../puzzle.js';
import { placesFor, slotOf, squaresAround, type Census, type Place } from './census.js';
import { verdict, type Conclude, type Knowledge } from './Knowledge.js';

/** A technique that works from where the missing ships could lie. */
export type CensusTechnique = (known: Knowledge, conclude: Conclude, census: () => Census) => void;

/** A square that no missing ship can cover is water. */
export const noShipFits: CensusTechnique = (known, conclude, takeCensus) => {
  const { clues } = known;
  const census = takeCensus();
  const water: number[] = [];
  for (let row = 0; row < clues.rows; row++) {
    const line = clues.rowLine(row);
    for (
      let rest = known.unknownIn(line) & ~(census.reach[line]! | census.singles[line]!);
      rest;
      rest &= rest - 1
    ) {
      if (!((census.reach[clues.colLine(firstBit(rest))]! >> row) & 1))
        water.push(row * clues.cols + firstBit(rest));
    }
  }
  if (water.length === 0) return;
  conclude([], water, () => ({
    sentence: census.missing.some((count) => count > 0)
      ? phrase(
          'The ships still to find have length {lengths}. None can cover {water} without crossing water, touching a ship or breaking a tally, so only water is left.',
          {
            lengths: list(
              'or',
              clues.lengths.filter((length) => census.missing[length]! > 0),
            ),
            water: clues.labelsOf(water),
          },
        )
      : phrase('Every ship has been found, so the rest is water.'),
    basis: clues.lines
      .flatMap((line) => clues.squaresOf(line, census.finished[line]!))
      .concat(
        water.flatMap((square) =>
          squaresAround(known, {
            line: clues.rowLine(Math.floor(square / clues.cols)),
            mask: 1 << (square % clues.cols),
          }),
        ),
      )
      .filter((square) => known.markOf(square) !== 'unknown'),
  }));
};

/** The starts of the places along a line that cover a position, for the fleet's `kind`th length. */
function startsThrough(
  known: Knowledge,
  { starts }: Census,
  kind: number,
  line: number,
  position: number,
): number {
  const from = Math.max(0, position - known.clues.lengths[kind]! + 1);
  return starts[slotOf(known, kind, line)]! & span(from, position - from + 1);
}

/** The squares of a line that all its places through one square share, or -1 if it has no such place. */
function sharedAlong(known: Knowledge, census: Census, line: number, position: number): number {
  let shared = -1;
  for (let kind = 0; kind < known.clues.lengths.length; kind++) {
    const length = known.clues.lengths[kind]!;
    for (let rest = startsThrough(known, census, kind, line, position); rest; rest &= rest - 1) {
      shared &= span(firstBit(rest), length);
    }
  }
  return shared;
}

/** Whatever all the places through a ship square share is ship. */
export const shipMustGrow: CensusTechnique = (known, conclude, takeCensus) => {
  const { clues } = known;
  const census = takeCensus();
  for (let row = 0; row < clues.rows; row++) {
    const rowLine = clues.rowLine(row);
    for (let rest = known.ship[rowLine]! & ~census.finished[rowLine]!; rest; rest &= rest - 1) {
      const col = firstBit(rest);
      const colLine = clues.colLine(col);
      if ((census.finished[colLine]! >> row) & 1) continue;
      const across = sharedAlong(known, census, rowLine, col);
      const down = sharedAlong(known, census, colLine, row);
      if (across !== -1 && down !== -1) continue;
      const basis = [row * clues.cols + col];
      if (across === down) {
        known.contradiction ??= () => ({
          because: phrase('Then no ship that is left could cover {square}.', {
            square: clues.labelsOf(basis),
          }),
          basis,
        });
        return;
      }
      const line = across === -1 ? colLine : rowLine;
      const ships = clues.squaresOf(line, across & down & known.unknownIn(line));
      if (ships.length === 0) continue;
      const fits = (_: number, kind: number): boolean =>
        startsThrough(known, census, kind, line, line === rowLine ? col : row) !== 0;
      return conclude(ships, [], () => ({
        sentence: phrase(
          'The ship on {square} has length {lengths}, and can only lie along {axis, select, row {row} other {column}} {line}. However it fits, {ships} must hold a ship. // one square or several',
          {
            square: clues.labelsOf(basis),
            lengths: list('or', clues.lengths.filter(fits)),
            ...clues.nameOf(line),
            ships: clues.labelsOf(ships),
          },
        ),
        basis,
      }));
    }
  }
};

/** With more spare places than this, they share nothing that a person would spot. */
const MOST_SPARE_PLACES = 6;

// Used again and again, as this runs inside every supposition. The second half counts the squares beside places.
const times = new Uint8Array(2 * MAX_PUZZLE_SIDE ** 2);

/** The open squares that more than so many of the places cover, and those that more than so many touch. */
function sharedByMoreThan(
  limit: number,
  places: Place[],
  known: Knowledge,
): { ships: number[]; water: number[] } {
  const shared = { ships: [] as number[], water: [] as number[] };
  times.fill(0);
  const count = (line: number, mask: number, offset: number, found: number[]): void => {
    for (let rest = mask & known.unknownIn(line); rest; rest &= rest - 1) {
      const square = known.clues.squareOn(line, firstBit(rest));
      if (times[offset + square]!++ === limit) found.push(square);
    }
  };
  for (const { line, mask } of places) {
    const wide = mask | besideOf(mask);
    count(line, mask, 0, shared.ships);
    for (let near = line - 1; near <= line + 1; near++)
      count(near, near === line ? wide & ~mask : wide, times.length / 2, shared.water);
  }
  return shared;
}

/** If a square is in, or beside, more of a length's places than can go unused, it is ship, or water. */
export const fewPlacesLeft: CensusTechnique = (known, conclude, takeCensus) => {
  const { clues } = known;
  const census = takeCensus();
  for (let kind = 0; kind < clues.lengths.length; kind++) {
    const length = clues.lengths[kind]!;
    const needed = census.missing[length]!;
    if (needed <= 0) continue;
    let spare = -needed;
    for (const line of clues.lines) spare += countBits(census.starts[slotOf(known, kind, line)]!);
    if (spare > MOST_SPARE_PLACES) continue;
    const places = placesFor(known, census, kind);
    const squares = (): number[] => places.flatMap(({ line, mask }) => clues.squaresOf(line, mask));
    if (spare < 0) {
      known.contradiction ??= () => ({
        because: phrase(
          'Then there would be no room for {count, plural, =1 {the ship} other {all the ships}} of length {length}.',
          { count: clues.ships[length]!, length },
        ),
        basis: squares(),
      });
      return;
    }
    const { ships, water } = sharedByMoreThan(spare, places, known);
    if (ships.length + water.length === 0) continue;
    return conclude(ships, water, () => ({
      sentence: phrase(
        '{needed, plural, =1 {A ship of length {length} is still to find, and has} other {# ships of length {length} are still to find, and have}} only {places, plural, one {# place} other {# places}} left. {hasChoice, select, true {Whichever way you choose,} other {So}} {found, select, ships {{ships} must hold a ship} water {{water} must be water} other {{ships} must hold a ship, and {water} must be water}}. // one square or several',
        { needed, length, places: places.length, hasChoice: spare > 0, ...verdict(clues, ships, water) },
      ),
      basis: squares(),
    }));
  }
};
