import type { PlayerSnapshot } from 'battleships';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import { Charges } from '../../ui/battle/Charges.js';
import { Fleet } from '../../ui/battle/Fleet.js';
import type { Aim } from '../../ui/battle/useAim.js';
import { weaponsWithoutIcons } from '../../ui/battle/WeaponPicker.js';
import { COMPACT, useCompact } from '../controls/media.js';
import { EnemyWaters } from '../games/battle/EnemyWaters.js';

/** How long the last player sees their shot land, before the screen moves on to the next. */
const PAUSE_MS = 900;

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

  header {
    --pip: 12px;
    grid-area: name;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 12px;
    overflow-wrap: anywhere;
  }

  ul {
    grid-area: fleet;
    justify-content: end;
  }

  & > div:not([role='radiogroup']) {
    grid-area: board;
  }

  @media ${COMPACT} {
    --hull-square: 14px;
    grid-template: 'board name' auto 'board fleet' 1fr / minmax(0, var(--room)) minmax(64px, 1fr);
    align-items: start;
    gap: 4px 6px;
    padding: 0 2px;
    /* The header, which says whose turn it is, comes back with the first board. */
    scroll-margin-top: 48px;

    h2 {
      font-size: 16px;
    }

    ul {
      justify-content: start;
    }

    &[data-armed='true'] {
      --hull-square: 7px;
      grid-template-areas: 'board name' 'board fleet' 'board weapons';
      row-gap: 2px;
      ${weaponsWithoutIcons}

      header {
        --pip: 10px;
      }

      h2 {
        font-size: 14px;
        line-height: 1.15;
      }

      ul {
        gap: 1px 4px;
      }
    }

    [role='radiogroup'] {
      flex-direction: column;
      gap: 3px;

      label {
        flex: none;
      }
    }
  }

  /* The two boards stand side by side over the ending, and show the ships themselves. */
  @media ${COMPACT} {
    [data-over='true'] > && {
      grid-template: 'name' 'board' / minmax(0, 1fr);

      ul {
        display: none;
      }
    }
  }

  /* There is no room beside the board. */
  @media (max-width: 359px) {
    grid-template: 'name' 'board' 'fleet' / minmax(0, 1fr);

    &[data-armed='true'] {
      --hull-square: 14px;
      grid-template-areas: 'name' 'board' 'weapons' 'fleet';
    }

    [role='radiogroup'] {
      flex-direction: row;

      label {
        flex: 1;
      }
    }
  }
`;

type PassSideProps = { name: string; other: string; snapshot: PlayerSnapshot; aim: Aim; children: ReactNode };

/** The grid that one of the two fires at, and the ships left on it. Any children are that side's weapons. */
export function PassSide({ name, other, snapshot, aim, children }: PassSideProps): ReactElement {
  const { enemy, revealed, isMyTurn, charges } = snapshot;
  // A small phone has room for one board at a time.
  const side = useRef<HTMLElement>(null);
  const compact = useCompact();
  useEffect(() => {
    if (!compact || !isMyTurn) return;
    const behavior = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth';
    const timer = setTimeout(() => side.current!.scrollIntoView({ block: 'nearest', behavior }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [compact, isMyTurn]);
  return (
    <Side ref={side} data-turn={isMyTurn} data-armed={!!charges}>
      <header>
        <h2>{t('{name}’s shots', { name })}</h2>
        {charges && <Charges me={charges.me} />}
      </header>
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
      {children}
    </Side>
  );
}
