import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import type { Grade } from '../../puzzle/puzzle.js';
import type { Appraisal } from './puzzleTasks.js';

/** What each grade is called. */
export const GRADE_TITLES: Readonly<Record<Grade, Phrase>> = {
  easy: phrase('Easy // a puzzle'),
  medium: phrase('Medium // a puzzle'),
  hard: phrase('Hard // a puzzle'),
  expert: phrase('Expert // a puzzle'),
};

/** A puzzle's grade, or what is odd about it. */
export function describeAppraisal({ grade, solutions, gaveUp }: Appraisal): [title: string, note?: string] {
  if (grade) return [t(GRADE_TITLES[grade])];
  if (solutions > 1)
    return [t('Ambiguous // a puzzle'), t('This puzzle has several solutions. Any of them will do.')];
  if (gaveUp)
    return [
      t('Ungraded // a puzzle'),
      t('The solver gave up on this puzzle, which may have no solution or many.'),
    ];
  return solutions === 1
    ? [t('Ungraded // a puzzle'), t('It has one solution, but deduction alone does not reach it.')]
    : [t('Unsolvable // a puzzle'), t('This puzzle has no solution.')];
}
