import { formatCoord } from '../../domain/grid/coords.js';
import { list, phrase, type Phrase } from '../../domain/support/phrase.js';
import { sentences, t } from '../../languages/current.js';
import type { SheetSnapshot } from '../../puzzle/PuzzleSheet.js';
import { tallyPhrase, type TallyState } from '../../puzzle/readMarks.js';
import { SQUARE_WORDS } from './squareWords.js';

/** A sentence for each line that has just come into this state. */
function linesNewly(state: TallyState, before: SheetSnapshot, now: SheetSnapshot): Phrase[] {
  const newly = (axis: 'rows' | 'cols'): number[] =>
    [...now[axis].keys()].filter((line) => now[axis][line] === state && before[axis][line] !== state);
  return [
    ...newly('rows').map((row) => tallyPhrase('row', row, state)),
    ...newly('cols').map((col) => tallyPhrase('col', col, state)),
  ];
}

/** What a screen reader is told of a change, beyond the square that it is on. */
export function describeChange(before: SheetSnapshot, now: SheetSnapshot): string {
  const changed = now.squares.filter(({ mark }, square) => mark !== before.marks[square]);
  const marks = list('or', [...new Set(changed.map(({ mark }) => SQUARE_WORDS[mark]))]);
  const squares =
    changed.length > 3
      ? phrase('{count, plural, one {# square} other {# squares}}', { count: changed.length })
      : list(
          'commas',
          changed.map(({ at }) => formatCoord(at)),
        );
  return sentences(
    now.cause === 'undo' && t('Undone.'),
    now.cause === 'redo' && t('Redone.'),
    changed.length > 0 && t('{squares}: {marks}. // as in: A1, A2: water.', { squares, marks }),
    ...linesNewly('exceeded', before, now),
    ...linesNewly('met', before, now),
  );
}
