import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { t } from '../../../languages/internal.js';
import type { Standing, TournamentView } from '../../../live/internal.js';
import { formatShare } from '../../model/words.js';
import { Spoken } from '../../ui/controls.js';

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

  /* On a phone, the host's buttons take the hit rate's room. */
  @media (max-width: 420px) {
    &[data-has-tools='true'] tr > :nth-child(5) {
      display: none;
    }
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

type StandingsProps = {
  view: TournamentView;
  me?: number;
  most?: number;
  /** The host's button for an entrant. */
  toolsFor?(line: Standing): ReactNode;
};

/** The table. A bye counts among the games won. */
export function Standings({ view, me, most, toolsFor }: StandingsProps): ReactElement {
  const hasResults = view.standings.some(({ points }) => points > 0);
  return (
    <Table data-has-tools={!!toolsFor}>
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
          <tr
            key={line.entrant}
            data-leads={line.points > 0 && line.place <= 3}
            aria-current={line.entrant === me}
          >
            <td>{hasResults ? line.place : '–'}</td>
            <th scope="row">
              <bdi>{line.name}</bdi>{' '}
              {line.hasHadBye && <small>{t('had a bye // got a point for a round with no opponent')} </small>}
              {view.stage !== 'over' && line.attendance !== 'in' && (
                <small>{t('sitting out // beside the name of a player')}</small>
              )}
            </th>
            <td>{line.points}</td>
            <td>{line.lost}</td>
            <td>{line.hitRate === null ? '–' : formatShare(line.hitRate)}</td>
            {toolsFor && <td style={{ padding: 0 }}>{toolsFor(line)}</td>}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
