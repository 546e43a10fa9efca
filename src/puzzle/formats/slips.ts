import { formatCoord } from '../../domain/grid/coords.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import type { Coord } from '../../domain/types.js';
import type { Piece } from '../pieces.js';
import { sizeOf, type Puzzle } from '../puzzle.js';

/** A given square, where 'ship' is a ship of unknown shape. */
export type Given = { readonly at: Coord; readonly piece: Piece | 'ship' };

/** A likely mistake of copying, and the part to look at. A number is a place in the list of givens. */
export type Slip = { part: 'rows' | 'cols' | 'fleet' | number; sentence: Phrase };

const sum = (numbers: readonly (number | null)[]): number =>
  numbers.reduce<number>((total, number) => total + (number ?? 0), 0);

function totalSlips({ rowTallies, colTallies, fleet }: Puzzle): Slip[] {
  const [rows, cols, ships] = [sum(rowTallies), sum(colTallies), sum(fleet)];
  const [allRows, allCols] = [!rowTallies.includes(null), !colTallies.includes(null)];
  if (allRows && allCols && rows !== cols) {
    const sentence = phrase(
      'The rows total {rows} and the columns {cols}, with the fleet {ships, plural, one {# square} other {# squares}}. All three must be equal.',
      { rows, cols, ships },
    );
    return [{ part: rows === ships ? 'cols' : 'rows', sentence }];
  }
  if (allRows && allCols && rows !== ships) {
    const sentence = phrase(
      'The tallies total {total} and the fleet {ships, plural, one {# square} other {# squares}}. "fleet" lists the length of every ship, such as 3 2 2 1. // keep the keywords in English',
      { total: rows, ships },
    );
    return [{ part: 'fleet', sentence }];
  }
  const axes = [
    ['rows', rows, allRows],
    ['cols', cols, allCols],
  ] as const;
  return axes
    .filter(([, total, allShown]) => (allShown ? total !== ships : total > ships))
    .map(([part, total, allShown]) => ({
      part,
      sentence: phrase(
        'The {part, select, rows {rows} other {columns}} total {allShown, select, true {{total}} other {at least {total}}} and the fleet {ships, plural, one {# square} other {# squares}}. They must be equal.',
        { part, allShown, total, ships },
      ),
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
  const sentence =
    longest > Math.max(rows, cols)
      ? phrase('A ship of length {length} is too long for the {grid} grid.', {
          length: longest,
          grid: `${rows}×${cols}`,
        })
      : phrase('A ship of length {length} is too long for every row and column, by their tallies.', {
          length: longest,
        });
  return [{ part: 'fleet', sentence }];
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
      sentence:
        earlier === piece
          ? phrase('{square} is given twice.', { square: label })
          : phrase(
              '{square} is given twice, as {earlier} and as {piece}. // two keywords, such as water and top',
              { square: label, earlier, piece },
            ),
    };
  });
}

/** The slips in a well-formed puzzle, whose givens are listed as they were written. */
export function slipsIn(puzzle: Puzzle, givens: readonly Given[]): Slip[] {
  return [...totalSlips(puzzle), ...lengthSlips(puzzle), ...repeatSlips(givens)];
}
