import { capitalised } from '../words.js';
import type { Appraisal } from './puzzleTasks.js';

/** A puzzle's grade, or what is odd about it. */
export function describeAppraisal({ grade, solutions, gaveUp }: Appraisal): [title: string, note?: string] {
  if (grade) return [capitalised(grade)];
  if (solutions > 1) return ['Ambiguous', 'This puzzle has several solutions. Any of them will do.'];
  if (gaveUp) return ['Ungraded', 'The solver gave up on this puzzle, which may have no solution or many.'];
  return solutions === 1
    ? ['Ungraded', 'It has one solution, but deduction alone does not reach it.']
    : ['Unsolvable', 'This puzzle has no solution.'];
}
