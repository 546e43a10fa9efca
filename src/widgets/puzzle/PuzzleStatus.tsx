import { useState, type ReactElement } from 'react';
import { formatCoord } from '../../domain/index.js';
import type { Hint, SheetSnapshot } from '../../puzzle/internal.js';
import { Card, Spoken } from '../controls.js';
import { formatTime } from '../words.js';
import { describeChange } from './describeChange.js';
import type { PuzzleHelp } from './usePuzzleHelp.js';

/** A hint's sentence names no more squares than this together. The rest are "and 9 more". */
const MOST_NAMED = 5;

/** The highlighted squares that a sentence may have cut short. */
function squaresInFull({ ships, water, basis }: Hint): string[] {
  return Object.entries({ 'All the ship squares': ships, 'All the water': water, 'It follows from': basis })
    .filter(([, squares]) => squares.length > MOST_NAMED)
    .map(([what, squares]) => ` ${what}: ${squares.map(formatCoord).join(', ')}.`);
}

type PuzzleStatusProps = { snapshot: SheetSnapshot; help: PuzzleHelp; seconds: number };

/** Shows a hint, or what is wrong with a full grid. It tells a screen reader of those, and of every change. */
export function PuzzleStatus({ snapshot, help, seconds }: PuzzleStatusProps): ReactElement {
  const { fault, solved } = snapshot;
  const { hint, problem, isAsking, isThinking } = help;
  const [heading, words] = solved
    ? []
    : isAsking
      ? [hint?.technique, hint?.sentence ?? problem ?? 'Thinking…']
      : [fault && 'Not quite', fault];
  const [heard, setHeard] = useState({ snapshot, words: '', count: 0 });
  if (heard.snapshot !== snapshot)
    setHeard({ snapshot, words: describeChange(heard.snapshot, snapshot), count: heard.count + 1 });

  return (
    <>
      <div role="status">
        {solved && <Spoken>Solved in {formatTime(seconds)}</Spoken>}
        {words && (
          <Card $gap={4}>
            {heading && <h2>{heading}</h2>}
            <p>
              {words}
              {hint && <Spoken>{squaresInFull(hint)}</Spoken>}
            </p>
            {isThinking && (
              <progress aria-label="Searching" style={{ width: '100%', accentColor: 'var(--brass)' }} />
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
