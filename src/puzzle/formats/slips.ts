import { formatCoord, type Coord } from '../../domain/index.js';
import type { Piece } from '../pieces.js';
import { sizeOf, type Puzzle } from '../puzzle.js';

/** A given square, where 'ship' is a ship of unknown shape. */
export type Given = { readonly at: Coord; readonly piece: Piece | 'ship' };

/** A likely mistake of copying, and the part to look at. A number is a place in the list of givens. */
export type Slip = { part: 'rows' | 'cols' | 'fleet' | number; sentence: string };

const sum = (numbers: readonly (number | null)[]): number =>
  numbers.reduce<number>((total, number) => total + (number ?? 0), 0);

function totalSlips({ rowTallies, colTallies, fleet }: Puzzle): Slip[] {
  const [rows, cols, ships] = [sum(rowTallies), sum(colTallies), sum(fleet)];
  const [allRows, allCols] = [!rowTallies.includes(null), !colTallies.includes(null)];
  const squares = `the fleet ${ships} square${ships === 1 ? '' : 's'}`;
  if (allRows && allCols && rows !== cols) {
    const sentence = `The rows total ${rows} and the columns ${cols}, with ${squares}. All three must be equal.`;
    return [{ part: rows === ships ? 'cols' : 'rows', sentence }];
  }
  if (allRows && allCols && rows !== ships) {
    const sentence = `The tallies total ${rows} and ${squares}. "fleet" lists the length of every ship, such as 3 2 2 1.`;
    return [{ part: 'fleet', sentence }];
  }
  const axes = [
    ['rows', 'rows', rows, allRows],
    ['cols', 'columns', cols, allCols],
  ] as const;
  return axes
    .filter(([, , total, allShown]) => (allShown ? total !== ships : total > ships))
    .map(([part, name, total, allShown]) => ({
      part,
      sentence: `The ${name} total ${allShown ? '' : 'at least '}${total} and ${squares}. They must be equal.`,
    }));
}

function lengthSlips(puzzle: Puzzle): Slip[] {
  const { rows, cols } = sizeOf(puzzle);
  const longest = Math.max(...puzzle.fleet);
  const room = Math.max(
    ...puzzle.rowTallies.map((tally) => tally ?? cols),
    ...puzzle.colTallies.map((tally) => tally ?? rows),
  );
  if (longest <= room) return [];
  const cause =
    longest > Math.max(rows, cols) ? `the ${rows}×${cols} grid` : 'every row and column, by their tallies';
  return [{ part: 'fleet', sentence: `A ship of length ${longest} is too long for ${cause}.` }];
}

function repeatSlips(givens: readonly Given[]): Slip[] {
  const seen = new Map<string, Given['piece']>();
  return givens.flatMap(({ at, piece }, part) => {
    const label = formatCoord(at);
    const earlier = seen.get(label);
    seen.set(label, piece);
    if (!earlier) return [];
    return {
      part,
      sentence: `${label} is given twice${earlier === piece ? '' : `, as ${earlier} and as ${piece}`}.`,
    };
  });
}

/** The slips in a well-formed puzzle, whose givens are listed as they were written. */
export function slipsIn(puzzle: Puzzle, givens: readonly Given[]): Slip[] {
  return [...totalSlips(puzzle), ...lengthSlips(puzzle), ...repeatSlips(givens)];
}
