import { useState, type ReactElement } from 'react';
import { formatCoord } from '../../domain/grid/coords.js';
import { list } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import type { Hint } from '../../puzzle/advice.js';
import type { SheetSnapshot } from '../../puzzle/PuzzleSheet.js';
import { Card, Spoken } from '../controls.js';
import { formatTime } from '../words.js';
import { describeChange } from './describeChange.js';
import type { PuzzleHelp } from './usePuzzleHelp.js';

/** A hint's sentence names no more squares than this together. The rest are "and 9 more". */
const MOST_NAMED = 5;

/** The highlighted squares that a sentence may have cut short. */
function squaresInFull({ ships, water, basis }: Hint): string[] {
  return Object.entries({ ships, water, basis })
    .filter(([, squares]) => squares.length > MOST_NAMED)
    .map(
      ([what, squares]) =>
        ` ${t('{what, select, ships {All the ship squares} water {All the water} other {It follows from}}: {squares}.', { what, squares: list('commas', squares.map(formatCoord)) })}`,
    );
}

type PuzzleStatusProps = { snapshot: SheetSnapshot; help: PuzzleHelp; seconds: number };

/** Shows a hint, or what is wrong with a full grid. It tells a screen reader of those, and of every change. */
export function PuzzleStatus({ snapshot, help, seconds }: PuzzleStatusProps): ReactElement {
  const { fault, solved } = snapshot;
  const { hint, problem, isAsking, isThinking } = help;
  const [heading, words] = solved
    ? []
    : isAsking
      ? hint
        ? [t(hint.title), t(hint)]
        : [undefined, problem ?? t('Thinking…')]
      : fault
        ? [t('Not quite'), t(fault)]
        : [];
  const [heard, setHeard] = useState({ snapshot, words: '', count: 0 });
  if (heard.snapshot !== snapshot)
    setHeard({ snapshot, words: describeChange(heard.snapshot, snapshot), count: heard.count + 1 });

  return (
    <>
      <div role="status">
        {solved && <Spoken>{t('Solved in {time}', { time: formatTime(seconds) })}</Spoken>}
        {words && (
          <Card $gap={4}>
            {heading && <h2>{heading}</h2>}
            <p>{words}</p>
            {hint && <Spoken as="p">{squaresInFull(hint)}</Spoken>}
            {isThinking && (
              <progress aria-label={t('Searching')} style={{ width: '100%', accentColor: 'var(--brass)' }} />
            )}
          </Card>
        )}
      </div>
      <Spoken aria-live="polite">
        <span key={heard.count}>{heard.words}</span>
      </Spoken>
    </>
  );
}
