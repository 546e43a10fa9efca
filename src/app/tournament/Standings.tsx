import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatNumber, t } from '../../languages/current.js';
import type { Standing, TournamentView } from '../../live/tournaments/view.js';
import { Spoken } from '../../ui/controls.js';
import { formatShare } from '../support/numbers.js';
import { isOnPodium } from './podium.js';

const Table = styled.table`
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;

  caption {
    font: 600 1.25em var(--serif);
    text-align: start;
  }

  th,
  td {
    padding-block: var(--leading, 0.4em);
    padding-inline: 0.9em 0.4em;
    border-bottom: 1px solid var(--rule);
    font-weight: inherit;
    text-align: end;
    white-space: nowrap;
  }

  thead {
    color: var(--soft);
    font-size: max(12px, 0.6em);
    font-weight: 600;
    letter-spacing: 0.07em;
    text-transform: uppercase;
  }

  tr > :nth-child(2) {
    width: 100%;
    padding-inline-start: 0.4em;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  td:first-child {
    padding-inline-start: 0.4em;
    font-family: var(--serif);
    font-weight: 600;
  }

  small {
    color: var(--soft);
    font-size: max(12px, 0.6em);
    font-weight: 400;
    white-space: nowrap;
  }

  /* Longer words than the English would not fit a phone on one line. */
  &:not(:lang(en)) :is(thead th, small) {
    white-space: normal;
    overflow-wrap: normal;
    word-break: keep-all;
  }

  thead th {
    overflow-wrap: normal;
    vertical-align: bottom;
  }

  thead th:nth-child(n + 5) {
    white-space: normal;
  }

  /* Beside the boards of a big screen, the names need the room. */
  &[data-is-compact='true'] {
    tr > :nth-child(4) {
      display: none;
    }

    thead {
      letter-spacing: 0;
      text-transform: none;
    }

    th,
    td {
      padding-inline: 0.4em;
    }
  }

  /* On a phone, the tie-breaks need the room of the games lost. */
  @media (max-width: 480px) {
    tr > :nth-child(4) {
      display: none;
    }

    th,
    td {
      padding-inline: 0.4em;
    }

    thead {
      letter-spacing: 0;
      text-transform: none;
    }
  }

  [data-decides='true'] {
    font-weight: 700;
    text-decoration: underline;
    text-decoration-style: dotted;
    text-underline-offset: 0.25em;
  }

  [data-leads='true'] {
    color: var(--brass);
    font-weight: 600;
  }

  [aria-current='true'] {
    background: var(--card);
    outline: 2px solid var(--ink);
    outline-offset: -2px;
  }
`;

/** The people who are level with one on points, so that a tie-break sets them apart. */
const levelWith = (line: Standing, { standings }: TournamentView): Standing[] =>
  standings.filter((other) => !line.computer && !other.computer && other.points === line.points);

/** The two tie-breaks. One that decides a place is marked, with as many digits as it takes to see why. */
function TieBreaks({ line, level }: { line: Standing; level: readonly Standing[] }): ReactElement {
  const { opponentsPoints, hitRate } = line;
  const stillLevel = level.filter((other) => other.opponentsPoints === opponentsPoints);
  const otherRates = stillLevel.map((other) => other.hitRate ?? 0).filter((rate) => rate !== (hitRate ?? 0));
  const isClose = otherRates.some((rate) => Math.abs(rate - (hitRate ?? 0)) < 0.01);
  const format = (rate: number): string =>
    isClose ? formatNumber(rate, 2, { style: 'percent' }) : formatShare(rate);
  return (
    <>
      <td data-decides={stillLevel.length < level.length}>{opponentsPoints}</td>
      <td data-decides={hitRate !== null && otherRates.length > 0}>
        {hitRate === null ? '–' : format(hitRate)}
      </td>
    </>
  );
}

type StandingsProps = {
  view: TournamentView;
  me?: number;
  most?: number;
  /** The host's button for an entrant. */
  toolsFor?(line: Standing): ReactNode;
};

/** The table. A bye counts among the games won. */
export function Standings({ view, me, most, toolsFor }: StandingsProps): ReactElement {
  // Until a person has a point, the first place would go to whoever had lost to a computer.
  const hasResults = view.standings.some(({ computer, points }) => !computer && points > 0);
  return (
    <Table data-is-compact={most !== undefined}>
      <caption>{t('Standings')}</caption>
      <thead>
        <tr>
          <th>
            <Spoken>{t('Place // in the standings')}</Spoken>
          </th>
          <th>
            <Spoken>{t('Name')}</Spoken>
          </th>
          <th>{t('Won // heads a count of games')}</th>
          <th>{t('Lost // heads a count of games')}</th>
          <th>{t('Opponents’ points')}</th>
          <th>{t('Hit rate')}</th>
          {toolsFor && (
            <th>
              <Spoken>{t('Change // verb: a button')}</Spoken>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {view.standings.slice(0, most).map((line) => (
          <tr key={line.entrant} data-leads={isOnPodium(line)} aria-current={line.entrant === me}>
            <td>{hasResults && !line.computer ? line.place : '–'}</td>
            <th scope="row">
              <bdi>{line.name}</bdi>{' '}
              {line.hasHadBye && <small>{t('had a bye // got a point for a round with no opponent')} </small>}
              {line.standsIn && <small>{t('in place of a bye // beside the name of a computer')}</small>}
              {view.stage !== 'over' && line.attendance !== 'in' && (
                <small>{t('sitting out // beside the name of a player')}</small>
              )}
            </th>
            <td>{line.points}</td>
            <td>{line.lost}</td>
            <TieBreaks line={line} level={hasResults ? levelWith(line, view) : []} />
            {toolsFor && <td style={{ padding: 0 }}>{!line.computer && toolsFor(line)}</td>}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
