import { Listeners } from '../domain/support/Listeners.js';
import type { Puzzle } from './puzzle.js';
import { PuzzleSheet, sameStep, type SheetStep } from './PuzzleSheet.js';

/** The marks as one device left them. */
export type SavedSheet = SheetStep & {
  /** When they last changed. */
  readonly at: number;
  readonly beforeRestart?: SheetStep;
  /** What the clock read when the puzzle, once solved, was begun again. */
  readonly againFrom?: number;
};

/** The first time that a puzzle was solved. One from before these were kept has the time 0, and no count of hints. */
export type Solve = { readonly at: number; readonly seconds: number; readonly hints?: number };

/** An attempt as plain JSON. */
export type AttemptRecord = {
  /** By device, so that no two overwrite each other. The latest is opened, and Undo leads back to the rest. */
  readonly sheets: Readonly<Record<string, SavedSheet>>;
  /** All the time spent on the puzzle. */
  readonly seconds: number;
  readonly hints: number;
  readonly solve?: Solve;
};

/** The clock and the result. The marks are in the sheet's own snapshot. */
export type AttemptSnapshot = {
  readonly seconds: number;
  readonly isRepeat: boolean;
  readonly solve?: Solve;
};

/** A record's sheets, the latest last. */
export function sheetsOf({ sheets }: AttemptRecord): SavedSheet[] {
  return Object.keys(sheets)
    .sort()
    .map((device) => sheets[device]!)
    .sort((a, b) => a.at - b.at);
}

type AttemptOptions = { readonly record?: AttemptRecord; readonly device?: string; now?(): number };

/** A player's attempt at a puzzle: its sheet, its clock, its hints and its first solve. */
export class PuzzleAttempt {
  readonly sheet: PuzzleSheet;
  readonly #listeners = new Listeners();
  readonly #device: string;
  readonly #now: () => number;
  #record: AttemptRecord;
  #snapshot?: AttemptSnapshot;
  /** The sheet as the record has it. A change away from this is the player's. */
  #recorded: SheetStep;
  #wasTickedElsewhere = false;

  constructor(
    puzzle: Puzzle,
    { record = { sheets: {}, seconds: 0, hints: 0 }, device = '', now = Date.now }: AttemptOptions = {},
  ) {
    const others = sheetsOf(record);
    const latest = others.pop();
    const restart = latest?.beforeRestart ? [latest.beforeRestart, { marks: [] }] : [];
    this.sheet = new PuzzleSheet(puzzle, latest?.marks, {
      firm: latest?.firm,
      earlier: [...others, ...restart],
    });
    this.#device = device;
    this.#now = now;
    this.#record = record;
    this.#recorded = this.sheet.getSnapshot();
    this.sheet.subscribe(() => this.#noteMarks());
  }

  /** Counts a second in which the puzzle was in view, unless it is solved, or another window has counted it. */
  tick(): void {
    const isCounted = this.#wasTickedElsewhere || this.sheet.getSnapshot().solved;
    this.#wasTickedElsewhere = false;
    if (!isCounted) this.#change({ seconds: this.#record.seconds + 1 });
  }

  countHint(): void {
    this.#change({ hints: this.#record.hints + 1 });
  }

  /** Takes up a record that has all of this one and perhaps more. Its marks come in as a step that can be undone. */
  catchUp(record: AttemptRecord): void {
    const [latest, known] = [sheetsOf(record).at(-1), sheetsOf(this.#record).at(-1)];
    this.#wasTickedElsewhere ||= record.seconds > this.#record.seconds;
    this.#record = record;
    if (latest && !(known && sameStep(latest, known))) {
      this.#recorded = latest;
      this.sheet.restart(latest.marks, latest.firm);
    }
    this.#change({});
  }

  save(): AttemptRecord {
    return this.#record;
  }

  /** The same object until something changes. */
  readonly getSnapshot = (): AttemptSnapshot => (this.#snapshot ??= this.#takeSnapshot());
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  #takeSnapshot(): AttemptSnapshot {
    const { seconds, solve } = this.#record;
    const againFrom = sheetsOf(this.#record).at(-1)?.againFrom;
    if (againFrom !== undefined) return { seconds: seconds - againFrom, isRepeat: true, solve };
    return {
      seconds: solve && this.sheet.getSnapshot().solved ? solve.seconds : seconds,
      isRepeat: false,
      solve,
    };
  }

  /** Restart does not stop the clock of a first attempt, for the player has still seen the puzzle for that long. */
  #noteMarks(): void {
    const { marks, firm, solved, cause } = this.sheet.getSnapshot();
    const before = this.#recorded;
    if (sameStep({ marks, firm }, before)) return;
    this.#recorded = { marks, firm };
    const { sheets, seconds, hints, solve } = this.#record;
    const latest = sheetsOf(this.#record).at(-1);
    const isUndone =
      cause === 'undo' && !!latest?.beforeRestart && sameStep({ marks, firm }, latest.beforeRestart);
    const restart =
      cause === 'restart'
        ? { beforeRestart: { marks: before.marks, firm: before.firm }, againFrom: solve && seconds }
        : !isUndone && { beforeRestart: latest?.beforeRestart, againFrom: latest?.againFrom };
    // Later than any other, even if that device's clock is ahead.
    const at = Math.max(this.#now(), (latest?.at ?? 0) + 1);
    this.#change({
      sheets: { ...sheets, [this.#device]: { marks, firm, at, ...restart } },
      solve: solve ?? (solved ? { at: this.#now(), seconds, hints } : undefined),
    });
  }

  #change(change: Partial<AttemptRecord>): void {
    this.#record = { ...this.#record, ...change };
    if (JSON.stringify(this.#takeSnapshot()) !== JSON.stringify(this.#snapshot)) this.#snapshot = undefined;
    this.#listeners.notify();
  }
}
