import { GRADES } from '../../../puzzle/puzzle.js';
import type { BookletOrder } from '../puzzles.js';

/** The numbers of puzzles that a booklet may have. */
export const COUNTS: readonly number[] = [4, 8, 12, 24];

const NAME = /^([6-9]|1[0-6])x([6-9]|1[0-6])-([a-z]+)-(\d+)-(\d{1,15})$/;

/** A booklet's address, which is plain enough to type from paper. */
export function routeToBooklet({ rows, cols, grade, count, seed }: BookletOrder): string {
  return `/booklet/${rows}x${cols}-${grade}-${count}-${seed}`;
}

/** The booklet that the end of an address names, if it names one. */
export function bookletNamed(name: string): BookletOrder | undefined {
  const [, rows, cols, word, count, seed] = NAME.exec(name.toLowerCase()) ?? [];
  const grade = GRADES.find((each) => each === word);
  if (!grade || !COUNTS.includes(Number(count))) return undefined;
  return { rows: Number(rows), cols: Number(cols), grade, count: Number(count), seed: Number(seed) };
}
