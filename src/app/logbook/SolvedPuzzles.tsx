import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { t } from '../../languages/current.js';
import { Button, Note, Row, Stack } from '../../ui/controls.js';
import { dateAt } from '../../ui/today.js';
import { formatTime } from '../../ui/words.js';
import { Figures } from '../controls/Figures.js';
import { bestTimes, describeSolve, type PuzzleRecord } from '../puzzles/puzzleRecords.js';
import { formatDate } from '../support/calendar.js';

const PUZZLES_PER_PAGE = 10;

const List = styled.ol`
  list-style: none;

  a {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    padding: 8px 0;
    border-bottom: 1px solid var(--rule);
    font-size: 15px;
    text-decoration: none;
  }

  p {
    margin-inline-start: auto;
  }
`;

/** The puzzles that the player has solved, and the best times. */
export function SolvedPuzzles({ solved }: { solved: readonly PuzzleRecord[] }): ReactNode {
  const [shown, setShown] = useState(PUZZLES_PER_PAGE);
  if (solved.length === 0) return null;
  const best = [...bestTimes(solved)]
    .sort()
    .map(([kind, seconds]) => [
      t('Best: {kind} // best time; kind is such as “Hard, 10×10”', { kind }),
      formatTime(seconds),
    ]);
  return (
    <Stack $gap={8}>
      <h2>{t('{count, plural, one {# puzzle} other {# puzzles}} solved', { count: solved.length })}</h2>
      {best.length > 0 && <Figures figures={Object.fromEntries(best)} />}
      <List aria-label={t('Puzzles solved')}>
        {solved.slice(0, shown).map(({ code, kind, daily, scored, solve }) => (
          <li key={code}>
            <Link href={daily ? `/daily/puzzle/${daily}` : `/puzzles/${code}`}>
              <b>
                {!daily
                  ? kind
                  : scored
                    ? t('Daily: {kind} // a daily puzzle', { kind })
                    : t('Daily, late: {kind} // a daily puzzle', { kind })}
              </b>{' '}
              {describeSolve(solve!)} <Note>{solve!.at > 0 && formatDate(dateAt(solve!.at))}</Note>
            </Link>
          </li>
        ))}
      </List>
      {solved.length > shown && (
        <Row>
          <Button onClick={() => setShown(shown * 2)}>{t('Show more puzzles')}</Button>
        </Row>
      )}
    </Stack>
  );
}
