import { indexOf } from '../domain/grid/coords.js';
import { Listeners } from '../domain/support/Listeners.js';
import type { Coord } from '../domain/types.js';
import { checkMarks, hintFor, type Check, type Hint } from './advice.js';
import type { Mark } from './pieces.js';
import { checkPuzzle, sizeOf, type Puzzle } from './puzzle.js';
import { readMarks, type Reading } from './readMarks.js';

/** A puzzle in progress. */
export type SheetSnapshot = Reading & {
  readonly marks: readonly Mark[];
  /** While a supposition is open: the marks as they were before it. */
  readonly firm: readonly Mark[] | null;
  /** For each square, whether its mark is part of the supposition. */
  readonly pencilled: readonly boolean[];
  /** What led here. */
  readonly cause: 'mark' | 'undo' | 'redo' | 'restart';
  readonly canUndo: boolean;
  readonly canRedo: boolean;
};

/** The marks at one step of the history. */
export type SheetStep = { readonly marks: readonly Mark[]; readonly firm?: readonly Mark[] | null };

/** Whether two steps have the same marks, and the same of them in pencil. */
export function sameStep(a: SheetStep, b: SheetStep): boolean {
  return String(a.marks) === String(b.marks) && String(a.firm ?? null) === String(b.firm ?? null);
}

const CYCLE: readonly Mark[] = ['unknown', 'water', 'ship'];

/** A puzzle with a player's marks on it, their undo and redo, and the checks and hints that follow from them. */
export class PuzzleSheet {
  readonly puzzle: Puzzle;
  readonly #listeners = new Listeners();
  readonly #history: SheetStep[];
  #cause: SheetSnapshot['cause'] = 'mark';
  #step = 0;
  #snapshot?: SheetSnapshot;

  /** `earlier` are the steps that Undo leads back through, oldest first. */
  constructor(
    puzzle: Puzzle,
    marks: readonly Mark[] = [],
    { firm, earlier = [] }: { firm?: SheetStep['firm']; earlier?: readonly SheetStep[] } = {},
  ) {
    this.puzzle = checkPuzzle(puzzle);
    this.#history = [...earlier, { marks, firm }]
      .map((step) => ({ marks: this.#withGivens(step.marks), firm: step.firm }))
      .filter((step, i, all) => i === 0 || !sameStep(step, all[i - 1]!));
    this.#step = this.#history.length - 1;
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

  /** Takes a square from blank to water, to ship, and to blank again, or the other way round. */
  cycle(at: Coord, backwards = false): void {
    this.mark([at], CYCLE[(CYCLE.indexOf(this.markAt(at)) + (backwards ? 2 : 1)) % 3]!);
  }

  /** Begins a supposition: marks are in pencil until it is settled. */
  suppose(): void {
    this.#push({ marks: this.#marks, firm: this.#firm ?? this.#marks });
  }

  /** Keeps or drops all the pencil marks. */
  settle(how: 'keep' | 'drop'): void {
    this.#push({ marks: (how === 'drop' && this.#firm) || this.#marks });
  }

  /** Makes a hint's marks, as one step. */
  apply({ ships, water }: Hint): void {
    this.#change([ships, 'ship'], [water, 'water']);
  }

  /** Clears every mark, or replaces them all with these. This too can be undone. */
  restart(marks: readonly Mark[] = [], firm?: SheetStep['firm']): void {
    this.#push({ marks: this.#withGivens(marks), firm }, 'restart');
  }

  undo(): void {
    this.#goTo(this.#step - 1, 'undo');
  }

  redo(): void {
    this.#goTo(this.#step + 1, 'redo');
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
      firm: this.#firm,
      pencilled: this.#marks.map((mark, square) => mark !== (this.#firm?.[square] ?? mark)),
      cause: this.#cause,
      canUndo: this.#step > 0,
      canRedo: this.#step < this.#history.length - 1,
    });

  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  get #marks(): readonly Mark[] {
    return this.#history[this.#step]!.marks;
  }

  get #firm(): readonly Mark[] | null {
    return this.#history[this.#step]!.firm ?? null;
  }

  #withGivens(marks: readonly Mark[]): Mark[] {
    const size = sizeOf(this.puzzle);
    const all = Array.from({ length: size.rows * size.cols }, (_, square) => marks[square] ?? 'unknown');
    for (const { at, piece } of this.puzzle.givens)
      all[indexOf(at, size)] = piece === 'water' ? 'water' : 'ship';
    for (const at of this.puzzle.shipSquares ?? []) all[indexOf(at, size)] = 'ship';
    return all;
  }

  #change(...changes: [readonly Coord[], Mark][]): void {
    const marks = [...this.#marks];
    for (const [squares, mark] of changes)
      for (const at of squares) marks[indexOf(at, sizeOf(this.puzzle))] = mark;
    this.#push({ marks: this.#withGivens(marks), firm: this.#firm });
  }

  #push(next: SheetStep, cause: SheetSnapshot['cause'] = 'mark'): void {
    if (sameStep(next, this.#history[this.#step]!)) return;
    this.#history.splice(this.#step + 1, Infinity, next);
    this.#goTo(this.#step + 1, cause);
  }

  #goTo(step: number, cause: SheetSnapshot['cause']): void {
    if (!this.#history[step]) return;
    this.#step = step;
    this.#cause = cause;
    this.#snapshot = undefined;
    this.#listeners.notify();
  }
}
