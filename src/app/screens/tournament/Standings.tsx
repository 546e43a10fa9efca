import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { percent } from '../../../ai/internal.js';
import type { Standing, TournamentView } from '../../../live/internal.js';
import { Spoken } from '../../ui/controls.js';

const Table = styled.table`
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;

  caption {
    font: 600 1.25em var(--serif);
    text-align: left;
  }

  th,
  td {
    padding: var(--leading, 0.4em) 0.4em var(--leading, 0.4em) 0.9em;
    border-bottom: 1px solid var(--rule);
    font-weight: inherit;
    text-align: right;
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
    padding-left: 0.4em;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  td:first-child {
    padding-left: 0.4em;
    font-family: var(--serif);
    font-weight: 600;
  }

  small {
    color: var(--soft);
    font-size: max(12px, 0.6em);
    font-weight: 400;
    white-space: nowrap;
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
    <Table>
      <caption>Standings</caption>
      <thead>
        <tr>
          <th>
            <Spoken>Place</Spoken>
          </th>
          <th>
            <Spoken>Name</Spoken>
          </th>
          <th>Won</th>
          <th>Lost</th>
          <th>Hit rate</th>
          {toolsFor && (
            <th>
              <Spoken>Change</Spoken>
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
              <bdi>{line.name}</bdi> {line.hasHadBye && <small>had a bye </small>}
              {view.stage !== 'over' && line.attendance !== 'in' && <small>sitting out</small>}
            </th>
            <td>{line.points}</td>
            <td>{line.lost}</td>
            <td>{line.hitRate === null ? '–' : percent(line.hitRate)}</td>
            {toolsFor && <td style={{ padding: 0 }}>{toolsFor(line)}</td>}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
