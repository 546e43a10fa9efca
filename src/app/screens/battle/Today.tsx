import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { formatDate } from '../../model/calendar.js';
import { plural } from '../../model/words.js';
import { dailyId, streakOn } from '../../play/dailyFleet.js';
import { useToday } from '../../play/useToday.js';
import { readSummary } from '../../services/storage/games.js';
import { Caption, HeadingRow, Note } from '../../ui/controls.js';

const Cards = styled.div`
  grid-area: more;
  align-self: end;
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 4px 10px;

  & > :first-child {
    grid-column: span 2;
  }

  & > a {
    padding: 9px 14px;
    border: 1px solid var(--rule);
    background: var(--card);
    text-decoration: none;

    &:hover {
      border-color: var(--ink);
    }
  }

  b {
    font: 600 19px var(--serif);
  }

  /* The bar of screens leads there too. */
  @media (max-width: 899px) and (max-height: 799px), (max-height: 559px) {
    display: none;
  }
`;

function fleetState(date: string): string {
  const [game, streak] = [readSummary(dailyId(date)), streakOn(date)];
  const state = game?.result
    ? `Sunk in ${plural(game.result.shots, 'shot')}.`
    : game
      ? 'Under way.'
      : 'Not yet played.';
  return streak > 0 ? `${state} A streak of ${plural(streak, 'day')}.` : state;
}

/** How today's fleet and puzzle stand. */
export default function Today(): ReactNode {
  const date = useToday();
  return (
    <Cards>
      <HeadingRow>
        <Caption>Today, {formatDate(date)}</Caption>
        <Note>
          <Link href="/help">How to play</Link>
        </Note>
      </HeadingRow>
      <Link href="/daily">
        <b>The daily fleet</b>
        <Note>{fleetState(date)}</Note>
      </Link>
    </Cards>
  );
}
