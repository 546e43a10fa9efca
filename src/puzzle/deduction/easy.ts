import { formatCoord, indexOf, isOnGrid } from '../../domain/grid/coords.js';
import { countBits, firstBit } from '../../domain/support/bits.js';
import { phrase, type List } from '../../domain/support/phrase.js';
import { besideOf } from '../bits.js';
import { verdict, type Technique } from './Knowledge.js';

const SIDES = { top: [1, 0], bottom: [-1, 0], left: [0, 1], right: [0, -1] } as const;

/** An end piece extends one way and has water on its other sides. A one-square ship has water all round. */
export const givenPiece: Technique = (known, conclude) => {
  const { clues } = known;
  for (const { at, piece } of known.givens) {
    if (piece === 'water' || piece === 'middle') continue;
    const basis = [indexOf(at, clues)];
    const ships: number[] = [];
    const water: number[] = [];
    for (const end in SIDES) {
      const step = SIDES[end as keyof typeof SIDES];
      const next = { row: at.row + step[0], col: at.col + step[1] };
      if (!isOnGrid(next, clues)) {
        if (end === piece)
          known.contradiction ??= () => ({
            because: phrase('Then the ship on {square} would leave the grid.', { square: formatCoord(at) }),
            basis,
          });
      } else if (known.markOf(indexOf(next, clues)) !== (end === piece ? 'ship' : 'water')) {
        (end === piece ? ships : water).push(indexOf(next, clues));
      }
    }
    if (ships.length + water.length === 0) continue;
    conclude(ships, water, () => ({
      sentence: phrase(
        '{square} is {piece, select, top {the top end of a ship} bottom {the bottom end of a ship} left {the left end of a ship} right {the right end of a ship} other {a whole ship of one square}}, so {found, select, ships {{ships} must hold a ship} water {{water} must be water} other {{ships} must hold a ship, and {water} must be water}}. // one square or several',
        { square: formatCoord(at), piece, ...verdict(clues, ships, water) },
      ),
      basis,
    }));
  }
};

/** A line that has its tally has water everywhere else. */
export const fullLine: Technique = (known, conclude) => {
  const { clues } = known;
  for (const line of clues.lines) {
    const tally = clues.tallies[line]!;
    if (tally < 0 || known.roomIn(line) > 0) continue;
    if (known.roomIn(line) < 0) {
      known.contradiction ??= () => ({
        because: phrase(
          'Then {axis, select, row {row} other {column}} {line} would go over its tally of {tally}.',
          { ...clues.nameOf(line), tally },
        ),
        basis: clues.squaresOf(line),
      });
      return;
    }
    if (!known.unknownIn(line)) continue;
    conclude([], clues.squaresOf(line, known.unknownIn(line)), () => ({
      sentence: phrase(
        'The tally of {axis, select, row {row} other {column}} {line} is {tally, plural, =0 {0, so all of it is water} one {#, and it has # ship square already, so the rest is water} other {#, and it has # ship squares already, so the rest is water}}.',
        { ...clues.nameOf(line), tally },
      ),
      basis: clues.squaresOf(line, ~known.unknownIn(line)),
    }));
  }
};

/** A line with only just enough squares left has a ship on each. */
export const starvedLine: Technique = (known, conclude) => {
  const { clues } = known;
  for (const line of clues.lines) {
    const tally = clues.tallies[line]!;
    const open = countBits(known.unknownIn(line));
    if (tally < 0 || open > known.roomIn(line)) continue;
    if (open < known.roomIn(line)) {
      known.contradiction ??= () => ({
        because: phrase(
          'Then {axis, select, row {row} other {column}} {line} could not reach its tally of {tally}.',
          { ...clues.nameOf(line), tally },
        ),
        basis: clues.squaresOf(line),
      });
      return;
    }
    if (open === 0) continue;
    const ships = clues.squaresOf(line, known.unknownIn(line));
    conclude(ships, [], () => ({
      sentence: phrase(
        'The tally of {axis, select, row {row} other {column}} {line} is {tally}. It still needs {open, plural, one {# ship square and has just # open} other {# ship squares and has just # open}}, so {ships} must hold a ship.',
        { ...clues.nameOf(line), tally, open, ships: clues.labelsOf(ships) },
      ),
      basis: clues.squaresOf(line, ~known.unknownIn(line)),
    }));
  }
};

/** The corners of a ship square are water. */
export const corners: Technique = (known, conclude) => {
  const { clues } = known;
  for (let line = clues.rowLine(0); clues.isRow(line); line++) {
    const openAbove = clues.whole[line - 1]! & ~known.water[line - 1]!;
    const openBelow = clues.whole[line + 1]! & ~known.water[line + 1]!;
    for (let rest = known.ship[line]! & besideOf(openAbove | openBelow); rest; rest &= rest - 1) {
      const bit = rest & -rest;
      const cornersIn = (other: number): number[] =>
        clues.squaresOf(other, besideOf(bit) & ~known.water[other]!);
      const water = cornersIn(line - 1).concat(cornersIn(line + 1));
      if (water.length === 0) continue;
      conclude([], water, () => ({
        sentence: phrase(
          'Ships are straight and never touch, so the corners of {square} are clear: {water} must be water. // one square or several',
          { square: clues.labelsOf(clues.squaresOf(line, bit)), water: clues.labelsOf(water) },
        ),
        basis: clues.squaresOf(line, bit),
      }));
    }
  }
};

/** A middle piece that cannot run one way runs the other. */
export const middlePiece: Technique = (known, conclude) => {
  const { clues } = known;
  for (const line of clues.lines) {
    for (let rest = known.middles[line]!; rest; rest &= rest - 1) {
      const bit = rest & -rest;
      if (countBits(besideOf(bit) & clues.whole[line]! & ~known.water[line]!) === 2) continue;
      const basis = clues.squaresOf(line, bit | (besideOf(bit) & known.water[line]!));
      const middle = (): List => clues.labelsOf(clues.squaresOf(line, bit));
      const other = clues.crossing(line, firstBit(bit));
      const ends = besideOf(1 << clues.positionOf(line)) & clues.whole[other]!;
      if (countBits(ends & ~known.water[other]!) < 2) {
        known.contradiction ??= () => ({
          because: phrase('Then the middle piece on {square} could run neither way.', { square: middle() }),
          basis,
        });
        return;
      }
      const ships = clues.squaresOf(other, ends & ~known.ship[other]!);
      if (ships.length === 0) continue;
      conclude(ships, [], () => ({
        sentence: phrase(
          '{square} is the middle of a ship, which has no room to run {axis, select, row {across} other {up and down}}, so {ships} must hold a ship. // one square or several',
          { square: middle(), axis: clues.nameOf(line).axis, ships: clues.labelsOf(ships) },
        ),
        basis,
      }));
    }
  }
};
