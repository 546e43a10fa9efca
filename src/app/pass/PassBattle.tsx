import { usePlayer } from 'battleships/react';
import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useLocation } from 'wouter';
import { refusalOf } from '../../domain/support/errors.js';
import { movesIn } from '../../domain/views/moves.js';
import { sentences, t } from '../../languages/current.js';
import { Announcer } from '../../ui/battle/Announcer.js';
import { turnWords } from '../../ui/battle/turnWords.js';
import { noteOn, TurnButton, WeaponPicker } from '../../ui/battle/WeaponPicker.js';
import { Alarm, Button, Note } from '../../ui/controls.js';
import { Column } from '../controls/controls.js';
import { Confirm, Dialog } from '../controls/Dialog.js';
import { COMPACT, COMPACT_WIDE, useCompact } from '../controls/media.js';
import { Actions } from '../games/battle/BattleLayout.js';
import { FireButton } from '../games/battle/FireButton.js';
import { Log } from '../games/battle/Log.js';
import { openGame } from '../games/battle/openGame.js';
import { OwnWaters } from '../games/battle/OwnWaters.js';
import { useAim, useWeaponKeys } from '../games/battle/useAim.js';
import { useLesson } from '../games/battle/useLesson.js';
import { Ending } from '../games/ending/Ending.js';
import { headlineOf } from '../games/ending/verdict.js';
import type { TwoSidedGame } from '../games/game.js';
import { Page } from '../shell/Page.js';
import { HandOver } from './HandOver.js';
import { beginRematch, passPlace } from './openPass.js';
import { PassSide } from './PassSide.js';

const PassLayout = styled.div`
  --room: max(300px, 100dvh - 215px - var(--notice, 0px));
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 10px 24px;

  & > :last-child {
    grid-area: auto / 1 / auto / -1;
  }

  @media (min-width: 900px) and (min-height: 560px) {
    &[data-armed='true'] {
      --room: max(300px, 100dvh - 282px - var(--notice, 0px));
    }

    &[data-over='true'] {
      grid-template-columns: repeat(2, minmax(0, 1fr)) 290px;
      align-items: start;

      & > :last-child {
        grid-area: auto;
      }
    }
  }

  @media ${COMPACT} {
    --room: max(262px, 50dvh - 62px);
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;

    &[data-over='true'] {
      --room: max(120px, 100dvh - 480px - var(--notice, 0px));
      --least-square: 0px;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 6px 12px;
    }
  }

  @media ${COMPACT_WIDE} {
    --room: max(262px, 100dvh - 112px - var(--notice, 0px));
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

const Weapons = styled.div`
  grid-column: 1 / -1;
  display: grid;
  grid-template: 'weapons note' / minmax(0, 1fr) minmax(0, 1fr);
  align-items: center;
  gap: 24px;
`;

const Turn = styled.h2`
  margin-inline-end: auto;
`;

type View = 'log' | 'resign' | 'fleet';

/** Both target grids, and no ship afloat. */
export function PassBattle({ game }: { game: TwoSidedGame }): ReactElement {
  const [, navigate] = useLocation();
  const [{ players, start, current }] = useState(() => openGame(game));
  useEffect(start, [start]);
  const [names, seats] = [game.names!, [players[0], players[1]!] as const];
  function leaveAfter(note: () => unknown): void {
    note();
    navigate('/pass', { replace: true });
  }
  const snapshots = [usePlayer(seats[0]), usePlayer(seats[1])] as const;
  const aims = [useAim(seats[0], snapshots[0]), useAim(seats[1], snapshots[1])] as const;
  const { winner, charges } = snapshots[0];
  const side = snapshots[0].isMyTurn ? 0 : 1;
  const { arms } = aims[side];
  useWeaponKeys(arms);
  const lesson = useLesson(snapshots[0]);
  const compact = useCompact();
  // Another tab can move the game on. What one side opened must then close, and not become the other side's.
  const moment = `${side} ${movesIn(snapshots[0]).length} ${winner}`;
  const [opened, setOpened] = useState<{ view: View; moment: string }>();
  const shown = opened?.view === 'log' || opened?.moment === moment ? opened.view : undefined;
  const show = (view: View): void => setOpened({ view, moment });
  const close = (): void => setOpened(undefined);
  const words = winner
    ? sentences(...headlineOf(current(), snapshots[0]))
    : turnWords(snapshots[side], names[side]);

  if (shown === 'fleet')
    return (
      <HandOver names={names} side={side} purpose="look" onCancel={close}>
        <Page title={t('{name}’s fleet', { name: names[side] })} inBattle>
          <Column style={{ '--room': 'max(262px, 100dvh - 170px - var(--notice, 0px))' } as CSSProperties}>
            <OwnWaters view={snapshots[side].own} />
            <Button $primary onClick={close}>
              {t('Hide my fleet')}
            </Button>
          </Column>
        </Page>
      </HandOver>
    );

  return (
    <Page
      title={t('Two on this device')}
      inBattle={!winner}
      turn={!winner && <Alarm>{words}</Alarm>}
      onReset={() =>
        leaveAfter(() => passPlace({ arranging: null, ...(passPlace().id === game.id && { id: null }) }))
      }
      onResign={winner ? undefined : () => show('resign')}
    >
      <PassLayout data-over={!!winner} data-armed={!!charges && !winner}>
        {([0, 1] as const).map((each) => (
          <PassSide
            key={each}
            name={names[each]}
            other={names[1 - each]!}
            snapshot={snapshots[each]}
            aim={aims[each]}
          >
            {compact && !winner && each === side && <WeaponPicker arms={arms} />}
          </PassSide>
        ))}
        {charges && !winner && !compact && (
          <Weapons>
            <WeaponPicker arms={arms} />
            {noteOn(arms) ? <Note>{noteOn(arms)}</Note> : lesson}
          </Weapons>
        )}
        {winner ? (
          <Ending
            game={current()}
            end={snapshots[winner === 'me' ? 0 : 1]}
            next={
              <Button $primary onClick={() => leaveAfter(() => beginRematch(game))}>
                {t('Rematch')}
              </Button>
            }
          />
        ) : (
          <Actions>
            {!compact && <Turn>{words}</Turn>}
            <FireButton aim={aims[side]} ready />
            <TurnButton arms={arms} />
            <Button onClick={() => show('fleet')}>{t('My fleet')}</Button>
            <Button onClick={() => show('log')}>{t('Log // noun: the list of shots')}</Button>
          </Actions>
        )}
      </PassLayout>
      <Announcer snapshot={snapshots[0]} names={names} aim={winner ? null : aims[side]} ending={words} />
      {shown === 'log' && (
        <Dialog title={t('Log // noun: the list of shots')} onClose={close}>
          <Log snapshot={snapshots[0]} names={names} headed={false} />
        </Dialog>
      )}
      {shown === 'resign' && (
        <Confirm
          title={t('Does {name} resign?', { name: names[side] })}
          action={t('Resign')}
          onConfirm={() => refusalOf(() => seats[side].resign())}
          onClose={close}
        >
          {t('{name} will win, and both fleets will show.', { name: names[1 - side]! })}
        </Confirm>
      )}
    </Page>
  );
}
