import { formatCoord } from '../../domain/index.js';
import { formatColumn } from '../../domain/internal.js';
import type { SheetSnapshot, TallyState } from '../../puzzle/internal.js';
import { plural } from '../words.js';

const CAUSES = { undo: 'Undone. ', redo: 'Redone. ', restart: '', mark: '' };

function changedTallies(
  before: readonly TallyState[],
  now: readonly TallyState[],
  nameOf: (line: number) => string,
): string[] {
  return now.flatMap((state, line) => {
    if (state === before[line]) return [];
    if (state === 'met') return `${nameOf(line)} meets its tally.`;
    return state === 'exceeded' ? `${nameOf(line)} has too many ship squares.` : [];
  });
}

/** What a screen reader is told of a change, beyond the square that it is on. */
export function describeChange(before: SheetSnapshot, now: SheetSnapshot): string {
  const changed = now.squares.filter(({ mark }, square) => mark !== before.marks[square]);
  const marks = [...new Set(changed.map(({ mark }) => (mark === 'unknown' ? 'blank' : mark)))].join(' or ');
  const squares =
    changed.length > 3
      ? plural(changed.length, 'square')
      : changed.map(({ at }) => formatCoord(at)).join(', ');
  return [
    CAUSES[now.cause] + (changed.length > 0 ? `${squares}: ${marks}.` : ''),
    ...changedTallies(before.rows, now.rows, (row) => `Row ${row + 1}`),
    ...changedTallies(before.cols, now.cols, (col) => `Column ${formatColumn(col)}`),
  ].join(' ');
}
