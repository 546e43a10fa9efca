import { useState, type ReactElement } from 'react';
import { list } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import { Button } from '../../ui/controls.js';
import { dateAt } from '../../ui/today.js';
import { formatTime } from '../../ui/words.js';
import { LinkButton } from '../controls/controls.js';
import { Dialog } from '../controls/Dialog.js';
import { formatDate } from '../support/calendar.js';
import { puzzleRecords } from './puzzleRecords.js';

function unfinishedPuzzles(except?: string): { code: string; label: string }[] {
  return puzzleRecords()
    .filter(({ code, solve, marked }) => code !== except && !solve && marked > 0)
    .map(({ code, kind, at, marked, seconds }) => ({
      code,
      label: t(
        list('commas', [
          t(
            '{kind}: {count, plural, one {# mark} other {# marks}} in {time} // as in: Hard, 10×10: 5 marks in 1:20',
            { kind, count: marked, time: formatTime(seconds) },
          ),
          at > 0 && formatDate(dateAt(at)),
        ]),
      ),
    }));
}

/** The way back to other puzzles that were begun and left, if there are any. */
export function Unfinished({ except }: { except?: string }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const [count] = useState(() => unfinishedPuzzles(except).length);
  if (count === 0) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('Unfinished ({count}) // puzzles', { count })}</Button>
      {isOpen && (
        <Dialog title={t('Unfinished puzzles')} onClose={() => setOpen(false)}>
          {unfinishedPuzzles(except).map(({ code, label }) => (
            <LinkButton key={code} href={`/puzzles/${code}`}>
              {label}
            </LinkButton>
          ))}
        </Dialog>
      )}
    </>
  );
}
