import type { ReactElement } from 'react';
import { Battle } from '../../features/battle/Battle.js';
import { Ending } from '../../features/ending/Ending.js';
import { finishedGame } from '../../play/liveGames.js';
import { Button } from '../../ui/controls.js';
import { LiveTalk, type Table } from './LiveTalk.js';
import { NotifyOffer } from './NotifyOffer.js';
import { SayButton } from './SayButton.js';
import { useTimeUp } from './useTimeLeft.js';

/** A battle against a friend online. */
export function LiveBattle({ code, ...table }: Table & { code: string }): ReactElement {
  const { seat, status, state, enemy } = table;
  const isTimeUp = useTimeUp(status);
  const { isMyTurn, winner, log } = state.battle!;
  const { wantsRematch } = state.me;
  const say = <SayButton onSay={(phrase) => seat.say(phrase)} />;
  return (
    <Battle
      seat={seat}
      title={winner ? 'Battle' : isMyTurn ? 'Your turn' : `${enemy.name}’s turn`}
      enemyName={enemy.name}
      talk={<LiveTalk {...table} />}
      inFlight={status.inFlight}
      actions={
        <>
          {isTimeUp && !isMyTurn && (
            <Button $primary onClick={() => seat.claim()}>
              Claim the win
            </Button>
          )}
          {say}
          {!state.pace && log.some(({ by }) => by === 'me') && <NotifyOffer />}
        </>
      }
      ending={
        state.ending && (
          <Ending
            game={finishedGame(code, state)}
            end={seat.getSnapshot()}
            more={say}
            next={
              <Button $primary={!wantsRematch} onClick={() => seat.rematch(!wantsRematch)}>
                {wantsRematch ? 'Withdraw the offer' : 'Rematch'}
              </Button>
            }
          />
        )
      }
    />
  );
}
