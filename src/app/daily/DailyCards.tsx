import { type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { sentences, t } from '../../languages/current.js';
import { Note } from '../../ui/controls.js';
import { dailyPuzzleOptions } from '../../ui/puzzle/dailyPuzzleOptions.js';
import { GRADE_TITLES } from '../../ui/puzzle/describeAppraisal.js';
import { formatTime } from '../../ui/words.js';
import { streakOn } from '../games/streak.js';
import { puzzleTries } from '../puzzles/dailyPuzzle.js';
import { useStored } from '../storage/Collection.js';
import { useToday } from '../support/useToday.js';
import { fleetTries } from './dailyFleet.js';

const Cards = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
  overflow-wrap: anywhere;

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
  sentences(
    state,
    streak > 0 && t('A streak of {count, plural, one {# day} other {# days}}.', { count: streak }),
  );

function fleetState(date: string): string {
  const tries = fleetTries();
  const game = tries.get(date);
  return withStreak(
    game?.result
      ? t('Sunk in {count, plural, one {# shot} other {# shots}}.', { count: game.result.shots })
      : game
        ? t('Under way. // begun, and not finished')
        : t('Not yet played. // the daily fleet'),
    streakOn(tries, date),
  );
}

function puzzleState(date: string): string {
  const tries = puzzleTries();
  const attempt = tries.get(date);
  const state = attempt?.solve
    ? t('Solved in {time}.', { time: formatTime(attempt.solve.seconds) })
    : attempt
      ? t('Under way. // begun, and not finished')
      : t('Not yet begun. // the daily puzzle');
  const grade = GRADE_TITLES[dailyPuzzleOptions(date).grade];
  return withStreak(
    sentences(t('{grade}. // a puzzle’s grade, as a sentence', { grade }), state),
    streakOn(tries, date),
  );
}

/** Links to today's fleet and puzzle, each with how it stands. */
export function DailyCards({ current }: { current?: 'fleet' | 'puzzle' }): ReactElement {
  const date = useToday();
  const fleet = useStored(() => fleetState(date));
  const puzzle = useStored(() => puzzleState(date));
  return (
    <Cards>
      <Link href={`/daily/${date}`} aria-current={current === 'fleet' ? 'true' : undefined}>
        <b>{t('The daily fleet')}</b> <Note>{fleet}</Note>
      </Link>
      <Link href={`/daily/puzzle/${date}`} aria-current={current === 'puzzle' ? 'true' : undefined}>
        <b>{t('The daily puzzle')}</b> <Note>{puzzle}</Note>
      </Link>
    </Cards>
  );
}
