import type { Puzzle } from 'battleships/puzzle';
import { type ReactNode } from 'react';
import { t } from '../../languages/current.js';
import { forSharing } from '../../text/linkCode.js';
import { formatTime } from '../../ui/words.js';
import { Figures } from '../controls/Figures.js';
import { EndingCard } from '../games/ending/EndingCard.js';
import { addressOf } from '../games/links/Copy.js';
import { daysInARow } from '../games/streak.js';
import { useStored } from '../storage/Collection.js';
import { formatDate } from '../support/calendar.js';
import { puzzleTries } from './dailyPuzzle.js';
import { bestTimes, puzzleRecords } from './puzzleRecords.js';
import { SharePuzzle } from './SharePuzzle.js';

type PuzzleEndingProps = { puzzle: Puzzle; code: string; againIn?: number; next: ReactNode };

/** How a puzzle went: its time beside the best, its hints, and for a daily the streak. */
export function PuzzleEnding({ puzzle, code, againIn, next }: PuzzleEndingProps): ReactNode {
  const records = useStored(puzzleRecords);
  const record = records.find((each) => each.code === code);
  if (!record?.solve) return null;
  const { kind, solve, daily } = record;
  const best = bestTimes(records.filter((each) => each !== record)).get(kind);
  const isFirstSolve = againIn === undefined;
  const isBest = isFirstSolve && (bestTimes([record]).get(kind) ?? Infinity) < (best ?? Infinity);
  const streak = (daily && daysInARow(puzzleTries(), daily)) || undefined;
  const [time, hints] = [formatTime(solve.seconds), solve.hints ?? 0];
  const lines = [
    daily ? t('Battleships daily puzzle, {date}', { date: formatDate(daily) }) : t('Battleships puzzle'),
    t(
      '{kind}: solved in {time}{hints, plural, =0 {} one {, with # hint} other {, with # hints}}. // kind is such as: Hard, 10×10',
      { kind, time, hints },
    ),
    daily
      ? streak
        ? t('Streak: {streak}', { streak })
        : t('Unscored // a game that does not count for the streak')
      : addressOf(`/puzzles/${forSharing('puzzle', code)}`),
  ];
  return (
    <EndingCard
      won
      word={t('Solved // a puzzle')}
      rest={
        isFirstSolve
          ? t('in {time}{hints, plural, =0 {} one {, with # hint} other {, with # hints}}. // under Solved', {
              time,
              hints,
            })
          : t('again in {time}. The first time counts. // under Solved', { time: formatTime(againIn) })
      }
      honour={
        !isBest
          ? undefined
          : best
            ? t('Your best unaided: {kind} // a time without hints', { kind })
            : t('Your first unaided: {kind} // a puzzle solved without hints', { kind })
      }
      buttons={
        <>
          {next}
          <SharePuzzle puzzle={puzzle} result={lines.join('\n')} />
        </>
      }
    >
      <Figures
        figures={{
          [t('Best time')]: bestTimes(records).has(kind)
            ? formatTime(bestTimes(records).get(kind)!)
            : undefined,
          [t('Puzzles solved')]: records.filter((each) => each.solve).length,
          ...(streak && { [t('Streak')]: streak }),
        }}
      />
    </EndingCard>
  );
}
