import type { OpponentView, OwnerView } from 'battleships';
import { Board } from 'battleships/react';
import { useMemo, useSyncExternalStore, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { withShips } from '../../../domain/views/views.js';
import { t } from '../../../languages/current.js';
import { Following, type Followed } from '../../../live/Following.js';
import type { SpectatorView } from '../../../live/spectatorView.js';
import { Charges } from '../../../ui/battle/Charges.js';
import { BoardFrame } from '../../../ui/BoardFrame.js';
import { Alarm, Caption, HeadingRow } from '../../../ui/controls.js';
import { newConnection } from '../useConnection.js';

const NO_HEADERS = { row: () => '', column: () => '' };

/** The boards are as large as fits the height `--room`. */
const Pair = styled.div`
  --least-square: 0px;
  --pip: max(10px, 0.9em);
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0 2%;

  /* The boards stay level when one name takes two lines. */
  & > div {
    display: grid;
    grid-row: span 3;
    grid-template: subgrid / minmax(0, 1fr);
  }

  & > div > ${Caption} {
    padding: 0.2em 6.5% 0;
  }

  ${HeadingRow} {
    align-self: end;
    gap: 6px;
    padding-inline-start: 6.5%;
    line-height: 1;
    white-space: nowrap;
  }

  /* A phone has no room for a name and a word beside it. */
  @media (max-width: 479px) {
    &:not([inert]) ${HeadingRow} {
      flex-direction: column;
      align-items: stretch;
      justify-content: start;
      gap: 0;
      min-height: 2.8em;
    }
  }

  /* A name is never cut, since two may differ only at their ends. */
  b {
    padding-block: 0.1em;
    font: 600 1.25em / 1.1 var(--serif);
    white-space: normal;
    overflow-wrap: anywhere;
  }

  &[inert] b {
    font: 0.9em / 1.1 var(--sans);
  }
`;

/** Follows the game that has this code for watching it. */
export function useSpectatorView(code: string): Followed<SpectatorView> {
  const game = useMemo(
    () => new Following(newConnection(), 'spectatorView', { type: 'spectate', code }),
    [code],
  );
  return useSyncExternalStore(game.subscribe, game.getStatus);
}

function watersOf({ views, ending }: SpectatorView, side: 0 | 1): OpponentView | OwnerView {
  const ships = ending?.record.players[1 - side]!.ships as OwnerView['ships'] | undefined;
  return ships ? withShips(views[side], ships) : views[side];
}

/** Each player's name over the waters that they fire at. A small one is only a picture. */
export function WatchedGame({ game, isSmall }: { game: SpectatorView; isSmall?: boolean }): ReactElement {
  return (
    <Pair inert={isSmall}>
      {([0, 1] as const).map((side) => {
        const name = game.people[side]?.name;
        const { charges } = game.views[side];
        return (
          <div key={side}>
            <HeadingRow>
              <b>
                <bdi>{name ?? t('Nobody yet')}</bdi>
              </b>
              {/* It keeps its room on both sides, or a long name would wrap anew with every turn. */}
              {!isSmall && game.side !== undefined && (
                <Alarm style={{ visibility: game.side === side ? undefined : 'hidden' }}>
                  {game.ending
                    ? t('Won // beside the name of the winner')
                    : t('Firing // beside the name of the player whose turn it is')}
                </Alarm>
              )}
              {!isSmall && game.stage === 'arranging' && name && (
                <Caption>{t('Arranging // beside the name of a player who is placing ships')}</Caption>
              )}
            </HeadingRow>
            <BoardFrame size={game.views[side].rules}>
              <Board
                view={watersOf(game, side)}
                label={name ? t('{name}’s shots', { name }) : t('No shots')}
                labels={isSmall ? NO_HEADERS : undefined}
              />
            </BoardFrame>
            {!isSmall && charges !== undefined && <Charges me={charges} />}
          </div>
        );
      })}
    </Pair>
  );
}
