import { useState, type ReactElement } from 'react';
import { refusalOf } from '../../../domain/internal.js';
import { sizeOf } from '../../../puzzle/internal.js';
import { formatTime, plural } from '../../model/words.js';
import { decodePuzzle } from '../../services/links/puzzleLink.js';
import { allProgress } from '../../services/storage/puzzles.js';
import { Button, LinkButton } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';

function unfinishedPuzzles(): { code: string; label: string }[] {
  return allProgress().flatMap(({ code, marks, seconds, solved }) => {
    if (solved || refusalOf(() => decodePuzzle(code))) return [];
    const puzzle = decodePuzzle(code);
    const { rows, cols } = sizeOf(puzzle);
    const marked = marks.filter((mark) => mark !== 'unknown').length - puzzle.givens.length;
    return marked > 0
      ? { code, label: `${rows}×${cols}: ${plural(marked, 'mark')} in ${formatTime(seconds)}` }
      : [];
  });
}

/** The way back to other puzzles that were begun and left, if there are any. */
export function Unfinished({ except }: { except: string }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const [others] = useState(() => unfinishedPuzzles().filter(({ code }) => code !== except));
  if (others.length === 0) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>Unfinished ({others.length})</Button>
      {isOpen && (
        <Dialog title="Unfinished puzzles" onClose={() => setOpen(false)}>
          {others.map(({ code, label }) => (
            <LinkButton key={code} href={`/puzzles/${code}`}>
              {label}
            </LinkButton>
          ))}
        </Dialog>
      )}
    </>
  );
}
