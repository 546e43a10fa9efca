import { type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { streakOn } from '../../model/streak.js';
import { capitalised, formatTime, plural } from '../../model/words.js';
import { fleetTries } from '../../play/dailyFleet.js';
import { dailyPuzzleOptions, puzzleTries } from '../../play/dailyPuzzle.js';
import { useToday } from '../../play/useToday.js';
import { useStored } from '../../services/storage/Collection.js';
import { Note } from '../../ui/controls.js';

const Cards = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;

  a {
    padding: 8px 12px;
    border: 1px solid var(--rule);
    background: var(--card);
    line-height: 1.25;
    text-decoration: none;

    &:hover,
    &[aria-current] {
      border-color: var(--ink);
    }
  }

  b {
    font: 600 clamp(16px, 4.4vw, 19px) var(--serif);
  }
`;

const withStreak = (state: string, streak: number): string =>
  streak > 0 ? `${state} A streak of ${plural(streak, 'day')}.` : state;

function fleetState(date: string): string {
  const tries = fleetTries();
  const game = tries.get(date);
  return withStreak(
    game?.result ? `Sunk in ${plural(game.result.shots, 'shot')}.` : game ? 'Under way.' : 'Not yet played.',
    streakOn(tries, date),
  );
}

function puzzleState(date: string): string {
  const tries = puzzleTries();
  const attempt = tries.get(date);
  const state = attempt?.solve
    ? `Solved in ${formatTime(attempt.solve.seconds)}.`
    : attempt
      ? 'Under way.'
      : 'Not yet begun.';
  return withStreak(`${capitalised(dailyPuzzleOptions(date).grade)}. ${state}`, streakOn(tries, date));
}

/** Links to today's fleet and puzzle, each with how it stands. */
export function DailyCards({ current }: { current?: 'fleet' | 'puzzle' }): ReactElement {
  const date = useToday();
  const fleet = useStored(() => fleetState(date));
  const puzzle = useStored(() => puzzleState(date));
  return (
    <Cards>
      <Link href={`/daily/${date}`} aria-current={current === 'fleet' ? 'true' : undefined}>
        <b>The daily fleet</b> <Note>{fleet}</Note>
      </Link>
      <Link href={`/daily/puzzle/${date}`} aria-current={current === 'puzzle' ? 'true' : undefined}>
        <b>The daily puzzle</b> <Note>{puzzle}</Note>
      </Link>
    </Cards>
  );
}
