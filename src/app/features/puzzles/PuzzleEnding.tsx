import { useEffect, useState, type ReactNode } from 'react';
import { formatDate } from '../../model/calendar.js';
import { formatTime } from '../../model/words.js';
import { isSolvedInTime, puzzleStreakOn } from '../../play/dailyPuzzle.js';
import { bestTimes, describeSolve, puzzleRecords } from '../../play/puzzleRecords.js';
import { useToday } from '../../play/useToday.js';
import { forSharing } from '../../services/links/code.js';
import { browserStorage } from '../../services/storage/SafeStorage.js';
import { Figures } from '../../ui/Figures.js';
import { EndingCard } from '../ending/EndingCard.js';
import { addressOf, Copy } from '../sharing/Copy.js';

type PuzzleEndingProps = { code: string; seconds: number; next: ReactNode };

/** How a puzzle went: its time beside the best, its hints, and for a daily the streak. */
export function PuzzleEnding({ code, seconds, next }: PuzzleEndingProps): ReactNode {
  const now = useToday();
  const [records, setRecords] = useState(puzzleRecords);
  useEffect(() => browserStorage.subscribe(() => setRecords(puzzleRecords())), []);
  const record = records.find((each) => each.code === code);
  if (!record?.solve) return null;
  const { kind, solve, daily, grade } = record;
  const others = records.filter((each) => each !== record);
  const best = bestTimes(others).get(kind);
  const isFirstSolve = seconds === solve.seconds;
  const isBest = isFirstSolve && grade && solve.hints === 0 && seconds < (best ?? Infinity);
  const streak = isSolvedInTime(record) ? puzzleStreakOn(now) : undefined;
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
          : `again in ${formatTime(seconds)}. The first time counts.`
      }
      honour={isBest ? `Your ${best ? 'best' : 'first'} unaided: ${kind}` : undefined}
      buttons={
        <>
          {next}
          <Copy
            label="Share"
            title="Your result"
            note="It gives nothing of the answer away"
            text={() => lines.join('\n')}
          />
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
