import type { Puzzle } from 'battleships/puzzle';
import { type ReactNode } from 'react';
import { formatDate } from '../../model/calendar.js';
import { daysInARow } from '../../model/streak.js';
import { formatTime } from '../../model/words.js';
import { puzzleTries } from '../../play/dailyPuzzle.js';
import { bestTimes, describeSolve, puzzleRecords } from '../../play/puzzleRecords.js';
import { forSharing } from '../../../puzzle/internal.js';
import { useStored } from '../../services/storage/Collection.js';
import { Figures } from '../../ui/Figures.js';
import { EndingCard } from '../ending/EndingCard.js';
import { addressOf } from '../sharing/Copy.js';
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
  const lines = [
    daily ? `Battleships daily puzzle, ${formatDate(daily)}` : 'Battleships puzzle',
    `${kind}: solved in ${describeSolve(solve)}.`,
    daily ? (streak ? `Streak: ${streak}` : 'Unscored') : addressOf(`/puzzles/${forSharing('puzzle', code)}`),
  ];
  return (
    <EndingCard
      won
      word="Solved"
      rest={
        isFirstSolve
          ? `in ${describeSolve(solve)}.`
          : `again in ${formatTime(againIn)}. The first time counts.`
      }
      honour={isBest ? `Your ${best ? 'best' : 'first'} unaided: ${kind}` : undefined}
      buttons={
        <>
          {next}
          <SharePuzzle puzzle={puzzle} result={lines.join('\n')} />
        </>
      }
    >
      <Figures
        figures={{
          'Best time': bestTimes(records).has(kind) ? formatTime(bestTimes(records).get(kind)!) : undefined,
          'Puzzles solved': records.filter((each) => each.solve).length,
          ...(streak && { Streak: streak }),
        }}
      />
    </EndingCard>
  );
}
