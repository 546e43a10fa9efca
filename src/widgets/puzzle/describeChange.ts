import { formatCoord } from '../../domain/index.js';
import { formatColumn } from '../../domain/internal.js';
import type { SheetSnapshot, TallyState } from '../../puzzle/internal.js';
import { plural } from '../words.js';

const CAUSES = { undo: 'Undone. ', redo: 'Redone. ', restart: '', mark: '' };

/** The lines that have just come into this state, by name. */
function linesNewly(state: TallyState, before: SheetSnapshot, now: SheetSnapshot): string[] {
  const newly = (axis: 'rows' | 'cols'): number[] =>
    [...now[axis].keys()].filter((line) => now[axis][line] === state && before[axis][line] !== state);
  return [
    ...newly('rows').map((row) => `Row ${row + 1}`),
    ...newly('cols').map((col) => `Column ${formatColumn(col)}`),
  ];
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
    ...linesNewly('exceeded', before, now).map((line) => `${line} has too many ship squares.`),
    ...linesNewly('met', before, now).map((line) => `${line} meets its tally.`),
  ].join(' ');
}
