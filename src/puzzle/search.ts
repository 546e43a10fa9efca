import type { IndexedPlacement } from '../domain/grid/placements.js';
import { countBits } from '../domain/support/bits.js';
import type { Placement } from '../domain/types.js';
import { besideOf, span } from './bits.js';
import type { Mark } from './pieces.js';
import { sizeOf, type Puzzle } from './puzzle.js';
import { startOf, talliesAddUp } from './searchStart.js';

/** What a search found. If it gave up, there may be more solutions than these. */
export type SolveResult = { readonly solutions: Placement[][]; readonly gaveUp: boolean };

/** A hidden tally counts down from here, and never runs out. */
const PLENTY = 1000;

/**
 * Finds solutions by backtracking, with no help from the deductions, so that each can test the other. Ships go
 * first on the squares known to hold one, and then longest first. A branch ends as soon as some row or column
 * has too few free squares for its tally.
 */
export function search(
  puzzle: Puzzle,
  maxSolutions: number,
  maxSteps: number,
  known: readonly Mark[] = [],
): SolveResult {
  const { rows, cols } = sizeOf(puzzle);
  const { marks, lengths, placesByKind, unplaced } = startOf(puzzle, known);
  const musts = [...marks.keys()]
    .filter((square) => marks[square] === 'ship')
    .map((square) => ({
      square,
      places: placesByKind.map((places) => places.filter(({ squares }) => squares.includes(square))),
    }))
    .sort((a, b) => a.places.flat().length - b.places.flat().length);

  // Lines are the rows and then the columns. `free` has a row of masks for each ship placed, so that undoing is free.
  const lines = rows + cols;
  const left = Int32Array.from([...puzzle.rowTallies, ...puzzle.colTallies], (tally) => tally ?? PLENTY);
  const free = new Int32Array(lines * (puzzle.fleet.length + 1));
  for (let square = 0; square < rows * cols; square++) {
    if (marks[square] === 'water') continue;
    free[Math.floor(square / cols)]! |= 1 << (square % cols);
    free[rows + (square % cols)]! |= 1 << Math.floor(square / cols);
  }
  const layout: IndexedPlacement[] = [];
  const solutions: Placement[][] = [];
  let steps = 0;

  function fits({ top, left: first, bottom, right }: IndexedPlacement): boolean {
    const base = layout.length * lines;
    const across = span(first, right - first + 1);
    for (let row = top; row <= bottom; row++)
      if ((free[base + row]! & across) !== across || left[row]! <= right - first) return false;
    for (let col = first; col <= right; col++) if (left[rows + col]! <= bottom - top) return false;
    return true;
  }

  function tally({ top, left: first, bottom, right }: IndexedPlacement, sign: number): void {
    for (let row = top; row <= bottom; row++) left[row]! += sign * (right - first + 1);
    for (let col = first; col <= right; col++) left[rows + col]! += sign * (bottom - top + 1);
  }

  /** Takes the newest ship and its surroundings from the free squares, and says whether every tally can still be met. */
  function staysFeasible({ top, left: first, bottom, right }: IndexedPlacement): boolean {
    const base = layout.length * lines;
    const [across, down] = [span(first, right - first + 1), span(top, bottom - top + 1)];
    let openRows = 0;
    let openCols = 0;
    for (let row = 0; row < rows; row++) if (left[row]! > 0) openRows |= 1 << row;
    for (let col = 0; col < cols; col++) if (left[rows + col]! > 0) openCols |= 1 << col;
    for (let line = 0; line < lines; line++) {
      const isRow = line < rows;
      const isNear = isRow
        ? line >= top - 1 && line <= bottom + 1
        : line - rows >= first - 1 && line - rows <= right + 1;
      const ship = isRow ? across : down;
      const mask =
        free[base - lines + line]! & (isRow ? openCols : openRows) & (isNear ? ~(ship | besideOf(ship)) : -1);
      if (left[line]! < PLENTY / 2 && countBits(mask) < left[line]!) return false;
      free[base + line] = mask;
    }
    return true;
  }

  /** Tries a place, and says whether the search should stop. */
  function attempt(kind: number, place: IndexedPlacement, must: number, from: number): boolean {
    if (++steps > maxSteps) return true;
    layout.push(place);
    unplaced[kind]!--;
    tally(place, -1);
    const stop = staysFeasible(place) && extend(must, unplaced[kind]! > 0 ? from : 0);
    tally(place, 1);
    unplaced[kind]!++;
    layout.pop();
    return stop;
  }

  /** `from` keeps like ships in order, so that no layout is found twice. */
  function extend(firstMust: number, from: number): boolean {
    let must = firstMust;
    while (must < musts.length && layout.some(({ squares }) => squares.includes(musts[must]!.square))) must++;
    if (must < musts.length) {
      return musts[must]!.places.some(
        (places, kind) =>
          unplaced[kind]! > 0 && places.some((place) => fits(place) && attempt(kind, place, must + 1, 0)),
      );
    }
    const kind = unplaced.findIndex((count) => count > 0);
    if (kind < 0) {
      if (left.every((count) => count === 0 || count > PLENTY / 2))
        solutions.push(layout.map(({ placement }) => placement));
      return solutions.length >= maxSolutions;
    }
    // The last kind of ship goes down row by row, so it must not pass a row that is still short.
    const lastRow =
      kind === lengths.length - 1 ? left.findIndex((count) => count > 0 && count < PLENTY / 2) : -1;
    const places = placesByKind[kind]!;
    for (let i = from; i < places.length && (lastRow < 0 || places[i]!.top <= lastRow); i++) {
      if (fits(places[i]!) && attempt(kind, places[i]!, must, i + 1)) return true;
    }
    return false;
  }

  if (talliesAddUp(puzzle)) extend(0, 0);
  return { solutions, gaveUp: steps > maxSteps };
}
