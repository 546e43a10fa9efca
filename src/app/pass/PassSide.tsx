import type { PlayerSnapshot } from 'battleships';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import { Fleet } from '../../ui/battle/Fleet.js';
import type { Aim } from '../../ui/battle/useAim.js';
import { COMPACT } from '../controls/media.js';
import { EnemyWaters } from '../games/battle/EnemyWaters.js';

const Side = styled.section`
  --hull-square: 19px;
  isolation: isolate;
  display: grid;
  grid-template: 'name fleet' auto 'board board' auto / auto minmax(0, 1fr);
  align-items: center;
  gap: 4px 16px;
  padding: 8px 12px;
  border: 2px solid transparent;

  &[data-turn='true'] {
    border-color: var(--brass);
    background: var(--card);
    --battleships-paper: var(--card);
  }

  h2 {
    grid-area: name;
    overflow-wrap: anywhere;
  }

  ul {
    grid-area: fleet;
    justify-content: end;
  }

  & > div {
    grid-area: board;
  }

  @media ${COMPACT} {
    --hull-square: 14px;
    grid-template: 'board name' auto 'board fleet' 1fr / minmax(0, var(--room)) minmax(64px, 1fr);
    align-items: start;
    gap: 4px 6px;
    padding: 0 2px;

    h2 {
      font-size: 16px;
    }

    ul {
      justify-content: start;
    }
  }

  /* There is no room beside the board. */
  @media (max-width: 359px) {
    grid-template: 'name' 'board' 'fleet' / minmax(0, 1fr);
  }
`;

type PassSideProps = { name: string; other: string; snapshot: PlayerSnapshot; aim: Aim };

/** The grid that one of the two fires at, and the ships left on it. */
export function PassSide({ name, other, snapshot, aim }: PassSideProps): ReactElement {
  const { enemy, revealed, isMyTurn } = snapshot;
  return (
    <Side data-turn={isMyTurn}>
      <h2>{t('{name}’s shots', { name })}</h2>
      <EnemyWaters
        view={enemy}
        revealed={revealed}
        aim={aim}
        label={t('{name}’s waters', { name: other })}
        barred={isMyTurn ? undefined : t('It is {name}’s turn.', { name: other })}
      />
      <Fleet
        label={t('{name}’s ships', { name: other })}
        fleet={enemy.rules.fleet}
        afloat={enemy.afloat}
        shots={enemy.shots}
      />
    </Side>
  );
}
