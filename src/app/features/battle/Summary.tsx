import type { PlayerSnapshot, Shot } from 'battleships';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { verdictOn } from '../../model/describeGame.js';
import { Stack } from '../../ui/controls.js';
import { COMPACT } from '../../ui/media.js';

const Table = styled.table`
  border-collapse: collapse;
  font-size: 15px;
  text-align: right;

  th {
    color: var(--soft);
    font-weight: 400;
  }

  tbody > tr {
    border-top: 1px solid var(--rule);
  }

  tr > :first-child {
    padding: 3px 0;
    text-align: left;
  }

  @media ${COMPACT} {
    font-size: 14px;
    line-height: 1.2;
  }
`;

const Verdict = styled.h2`
  font-size: 21px;

  @media ${COMPACT} {
    font-size: 19px;
  }
`;

const COUNTS: Record<string, (shot: Shot) => boolean> = {
  Shots: () => true,
  Hits: (shot) => shot.result !== 'miss',
  'Ships sunk': (shot) => shot.result === 'sunk',
};

/** How a finished battle went. */
export function Summary({ snapshot, onTime }: { snapshot: PlayerSnapshot; onTime?: boolean }): ReactElement {
  const { own, enemy } = snapshot;
  return (
    <Stack $gap={4}>
      <Verdict>{verdictOn(snapshot, onTime)}</Verdict>
      <Table>
        <thead>
          <tr>
            <td />
            <th scope="col">You</th>
            <th scope="col">They</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(COUNTS).map(([name, counts]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{enemy.shots.filter(counts).length}</td>
              <td>{own.shots.filter(counts).length}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Stack>
  );
}
