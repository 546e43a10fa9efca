import { BattleshipsError, quoted, wrongArgument } from '../support/errors.js';
import { phrase } from '../support/phrase.js';
import type { Coord, GridSize, Move, Waters } from '../types.js';

const LETTER_A = 65;

/** The letter of a column: "A" for 0. */
export function formatColumn(col: number): string {
  return String.fromCharCode(LETTER_A + col);
}

/** A square's label, such as "C7". */
export function formatCoord(at: Coord): string {
  const { row, col } = checkedCoord(at);
  return `${formatColumn(col)}${row + 1}`;
}

/** Reads a label such as "C7" or "c7". */
export function parseCoord(label: string): Coord {
  if (typeof label !== 'string') wrongArgument('A label must be text such as C7', label, 'invalid-coord');
  const [, letter, number] = /^\s*([a-z])\s*([1-9]\d?)\s*$/i.exec(label) ?? [];
  if (!letter)
    throw new BattleshipsError(
      'invalid-coord',
      phrase('{word} is not a square such as C7.', { word: quoted(label) }),
    );
  return { row: Number(number) - 1, col: letter.toUpperCase().charCodeAt(0) - LETTER_A };
}

/** A frozen copy of a square that came from outside. */
export function checkedCoord(at: Coord): Coord {
  if (typeof at === 'string')
    wrongArgument('A square must be { row, col }, as from parseCoord', at, 'invalid-coord');
  if (!Number.isInteger(at?.row) || !Number.isInteger(at.col)) {
    throw new BattleshipsError(
      'invalid-coord',
      'A square is { row, col }, with whole numbers counted from 0.',
    );
  }
  return Object.freeze({ row: at.row, col: at.col });
}

/** Whether two coordinates name one square. */
export function sameCoord(a: Coord, b: Coord | null | undefined): boolean {
  return a.row === b?.row && a.col === b.col;
}

/** Whether the grid has this square. */
export function isOnGrid({ row, col }: Coord, { rows, cols }: GridSize): boolean {
  return row >= 0 && col >= 0 && row < rows && col < cols;
}

/** Whether a square is land. */
export function isLand(at: Coord, { islands }: Waters): boolean {
  return !!islands?.some((land) => sameCoord(land, at));
}

/** A square's number, counting along each row in turn. */
export function indexOf({ row, col }: Coord, { cols }: GridSize): number {
  return row * cols + col;
}

/** The square with this number. */
export function coordAt(index: number, { cols }: GridSize): Coord {
  return { row: Math.floor(index / cols), col: index % cols };
}

/** Every square of the grid, row by row. */
export function allCoords(size: GridSize): Coord[] {
  const coords: Coord[] = [];
  for (let index = 0; index < size.rows * size.cols; index++) coords.push(coordAt(index, size));
  return coords;
}

/** Steps along rows and columns between two squares. */
export function stepsBetween(a: Coord, b: Coord): number {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}

/** A frozen copy of a square of the grid. */
export function checkedSquare(square: Coord, size: GridSize): Coord {
  const at = checkedCoord(square);
  if (isOnGrid(at, size)) return at;
  const last = formatCoord({ row: size.rows - 1, col: size.cols - 1 });
  throw new BattleshipsError(
    'off-grid',
    phrase('That square is off the grid, which runs from A1 to {last}.', { last }),
  );
}

/** A frozen copy of a square that may be fired at, given which have been. */
export function checkedTarget(target: Move, waters: Waters, tried: { has(square: number): boolean }): Coord {
  const at = checkedSquare(target, waters);
  if (target.weapon)
    throw new BattleshipsError('invalid-input', 'This takes squares, and that is a move with a weapon.');
  if (isLand(at, waters))
    throw new BattleshipsError('on-land', phrase('{square} is land.', { square: formatCoord(at) }));
  if (tried.has(indexOf(at, waters)))
    throw new BattleshipsError(
      'already-fired',
      phrase('{square} has already been fired at.', { square: formatCoord(at) }),
    );
  return at;
}

/** The numbers of a volley's squares, if each may be fired at and none is there twice. */
export function checkedVolley(
  squares: readonly Coord[],
  waters: Waters,
  fired: { has(square: number): boolean },
): number[] {
  const called = new Set<number>();
  const tried = { has: (square: number) => fired.has(square) || called.has(square) };
  for (const at of squares) called.add(indexOf(checkedTarget(at, waters, tried), waters));
  return [...called];
}
