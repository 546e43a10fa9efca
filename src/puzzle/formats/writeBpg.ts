import type { GridSize, Placement } from '../../domain/types.js';
import { inRows } from '../../domain/views/views.js';
import { piecesOf, type Piece } from '../pieces.js';

type Layouts = readonly (readonly Placement[])[];

/** An armada file's letter for each length of ship, from 1. */
export const ARMADA_LETTERS = 'SCDB';

/** A matrix file's symbols. U+FE0E keeps three of them from being drawn as emoji. */
export const MATRIX_SYMBOLS: Record<Piece, string> = {
  water: '·',
  single: '●',
  top: '▲',
  bottom: '▼',
  left: '◀\uFE0E',
  right: '▶\uFE0E',
  middle: '◼\uFE0E',
};

function formatFile({ rows, cols }: GridSize, puzzles: string[][]): string {
  return `${puzzles.length}\n${rows} ${cols}\n${puzzles.map((lines) => `${lines.join('\n')}\n\n`).join('')}`;
}

/** The text of puzzles_armada.bp. */
export function formatArmadas(size: GridSize, layouts: Layouts): string {
  const line = ({ length, at, direction }: Placement): string =>
    [
      ARMADA_LETTERS[length - 1],
      at.row + 1,
      at.col + 1,
      direction === 'vertical' && length > 1 ? 'V' : 'H',
    ].join(' ');
  return formatFile(
    size,
    layouts.map((layout) => layout.map(line)),
  );
}

/** The text of puzzles_matrix.bp. */
export function formatMatrices(size: GridSize, layouts: Layouts): string {
  const numbers = Array.from({ length: size.cols }, (_, col) => String(col + 1).padStart(2));
  const headings = [0, 1]
    .map((digit) => `    ${numbers.map((number) => number[digit]).join(' ')}`)
    .filter((line) => line.trim());
  const matrix = (layout: readonly Placement[]): string[] =>
    inRows(
      piecesOf(layout, size).map((piece) => MATRIX_SYMBOLS[piece]),
      size.cols,
    ).map((symbols, row) => `${String(row + 1).padStart(2)}[ ${symbols.join(' ')} ]`);
  return formatFile(
    size,
    layouts.map((layout) => [...headings, ...matrix(layout)]),
  );
}
