import type { Coord } from '../domain/index.js';
import { indexOf, Listeners } from '../domain/internal.js';
import { checkMarks, hintFor, type Check, type Hint } from './advice.js';
import { checkPuzzle, sizeOf, type Puzzle } from './puzzle.js';
import { readMarks, type Reading } from './readMarks.js';
import type { Mark } from './search.js';

/** A puzzle in progress. */
export type SheetSnapshot = Reading & {
  readonly marks: readonly Mark[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
};

const NEXT_MARK: Record<Mark, Mark> = { unknown: 'water', water: 'ship', ship: 'unknown' };

/** A puzzle with a player's marks on it, their undo and redo, and the checks and hints that follow from them. */
export class PuzzleSheet {
  readonly puzzle: Puzzle;
  readonly #listeners = new Listeners();
  readonly #history: (readonly Mark[])[];
  #step = 0;
  #snapshot?: SheetSnapshot;

  constructor(puzzle: Puzzle, marks: readonly Mark[] = []) {
    this.puzzle = checkPuzzle(puzzle);
    this.#history = [this.#withGivens(marks)];
  }

  /** Marks squares. Givens stay as they are. */
  mark(squares: readonly Coord[], mark: Mark): void {
    this.#change([squares, mark]);
  }

  /** Marks those of the squares that are blank. */
  fill(squares: readonly Coord[], mark: Mark): void {
    this.mark(
      squares.filter((at) => this.markAt(at) === 'unknown'),
      mark,
    );
  }

  /** Takes a square from blank to water, to ship, and to blank again. */
  cycle(at: Coord): void {
    this.mark([at], NEXT_MARK[this.markAt(at)]);
  }

  /** Makes a hint's marks, as one step. */
  apply({ ships, water }: Hint): void {
    this.#change([ships, 'ship'], [water, 'water']);
  }

  /** Clears every mark, or replaces them all with these. This too can be undone. */
  restart(marks: readonly Mark[] = []): void {
    this.#push(this.#withGivens(marks));
  }

  undo(): void {
    this.#goTo(this.#step - 1);
  }

  redo(): void {
    this.#goTo(this.#step + 1);
  }

  markAt(at: Coord): Mark {
    return this.#marks[indexOf(at, sizeOf(this.puzzle))]!;
  }

  /** The marks that are wrong. It runs the solver. */
  check(): Check {
    return checkMarks(this.puzzle, this.#marks);
  }

  /** A wrong mark, or else the easiest next deduction. It runs the solver. */
  hint(): Hint {
    return hintFor(this.puzzle, this.#marks);
  }

  /** The same object until something changes. */
  readonly getSnapshot = (): SheetSnapshot =>
    (this.#snapshot ??= {
      ...readMarks(this.puzzle, this.#marks),
      marks: this.#marks,
      canUndo: this.#step > 0,
      canRedo: this.#step < this.#history.length - 1,
    });

  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  get #marks(): readonly Mark[] {
    return this.#history[this.#step]!;
  }

  #withGivens(marks: readonly Mark[]): Mark[] {
    const size = sizeOf(this.puzzle);
    const all = Array.from({ length: size.rows * size.cols }, (_, square) => marks[square] ?? 'unknown');
    for (const { at, piece } of this.puzzle.givens)
      all[indexOf(at, size)] = piece === 'water' ? 'water' : 'ship';
    return all;
  }

  #change(...changes: [readonly Coord[], Mark][]): void {
    const marks = [...this.#marks];
    for (const [squares, mark] of changes)
      for (const at of squares) marks[indexOf(at, sizeOf(this.puzzle))] = mark;
    this.#push(this.#withGivens(marks));
  }

  #push(marks: Mark[]): void {
    if (marks.every((mark, square) => mark === this.#marks[square])) return;
    this.#history.splice(this.#step + 1, Infinity, marks);
    this.#goTo(this.#step + 1);
  }

  #goTo(step: number): void {
    if (!this.#history[step]) return;
    this.#step = step;
    this.#snapshot = undefined;
    this.#listeners.notify();
  }
}
