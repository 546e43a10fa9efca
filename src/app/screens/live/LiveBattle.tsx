import { useSyncExternalStore, type ReactElement } from 'react';
import { Battle } from '../../features/battle/Battle.js';
import { Ending } from '../../features/ending/Ending.js';
import { finishedGame } from '../../play/liveGames.js';
import { Button } from '../../ui/controls.js';
import { LiveTalk, type Table } from './LiveTalk.js';
import { SayButton } from './SayButton.js';

function subscribeToClock(listener: () => void): () => void {
  const timer = setInterval(listener, 250);
  return () => clearInterval(timer);
}

/** A battle against a friend online. */
export function LiveBattle({ code, ...table }: Table & { code: string }): ReactElement {
  const { seat, status, state, enemy } = table;
  const { deadline, inFlight } = status;
  const secondsLeft = useSyncExternalStore(
    subscribeToClock,
    () => deadline && Math.max(0, Math.ceil((deadline - Date.now()) / 1000)),
  );
  const { isMyTurn, winner } = state.battle!;
  const say = <SayButton onSay={(phrase) => seat.say(phrase)} />;
  return (
    <Battle
      seat={seat}
      title={winner ? 'Battle' : isMyTurn ? 'Your turn' : `${enemy.name}’s turn`}
      enemyName={enemy.name}
      talk={<LiveTalk {...table} secondsLeft={secondsLeft} />}
      inFlight={inFlight}
      actions={
        <>
          {secondsLeft === 0 && !isMyTurn && (
            <Button $primary onClick={() => seat.claim()}>
              Claim the win
            </Button>
          )}
          {say}
        </>
      }
      ending={
        state.ending && (
          <Ending
            game={finishedGame(code, state)}
            end={seat.getSnapshot()}
            more={say}
            next={
              <Button $primary aria-disabled={state.me.wantsRematch} onClick={() => seat.rematch()}>
                {state.me.wantsRematch ? 'Rematch offered' : 'Rematch'}
              </Button>
            }
          />
        )
      }
    />
  );
}
