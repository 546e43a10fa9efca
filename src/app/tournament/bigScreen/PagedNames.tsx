import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { t } from '../../../languages/current.js';
import type { TournamentView } from '../../../live/tournaments/view.js';
import { Caption, Stack } from '../../../ui/controls.js';
import { Standings } from '../Standings.js';
import { pageOf, type ListPage, type PagedProps } from './usePages.js';

const ROWS = 10;
const NAMES = 30;

const Names = styled.ul`
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  gap: 0.3em;
  font-size: 0.8em;
  list-style: none;

  li {
    padding: 0.1em 0.5em;
    border: 1px solid var(--rule);
    background: var(--card);
  }
`;

/** Which part of a list is on show, unless that is all of it. */
function Range({ items, from, total }: ListPage<unknown>): ReactNode {
  return (
    items.length < total && (
      <Caption>
        {t('{first, number}–{last, number} of {count, number} // which part of a list is shown', {
          first: from + 1,
          last: from + items.length,
          count: total,
        })}
      </Caption>
    )
  );
}

/** Those who have joined, before the start. */
export function Arrivals({ view, turns }: PagedProps): ReactElement {
  // The latest come first, so that each sees their name arrive.
  const page = pageOf([...view.standings].reverse(), NAMES, turns);
  return (
    <Stack $gap={8} style={{ alignContent: 'start' }}>
      <Names aria-label={t('Players')}>
        {page.total === 0 && <li>{t('Nobody has joined yet.')}</li>}
        {page.items.map(({ entrant, name }) => (
          <li key={entrant} dir="auto">
            {name}
          </li>
        ))}
      </Names>
      <Range {...page} />
    </Stack>
  );
}

/** The table, a page at a time. */
export function PagedStandings({ view, turns }: PagedProps): ReactElement {
  const page = pageOf(view.standings, ROWS, turns);
  // The table shows the first so many, and needs the rest to see who is level with them.
  const standings = [...view.standings.slice(page.from), ...view.standings.slice(0, page.from)];
  return (
    <Stack $gap={4} style={{ alignContent: 'start' }}>
      <Standings view={{ ...view, standings }} most={page.items.length} />
      <Range {...page} />
    </Stack>
  );
}

/** Whether the names need more than one page. */
export function hasPagesOfNames({ stage, standings }: TournamentView): boolean {
  return standings.length > (stage === 'waiting' ? NAMES : ROWS);
}
