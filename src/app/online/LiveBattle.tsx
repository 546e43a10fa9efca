import type { ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { isAgainstSelf } from '../../live/state.js';
import { Button } from '../../ui/controls.js';
import { LinkButton } from '../controls/controls.js';
import { Battle } from '../games/battle/Battle.js';
import { Ending } from '../games/ending/Ending.js';
import { BackToBattle } from './BackToBattle.js';
import { LiveTalk, type Table } from './LiveTalk.js';
import { NotifyOffer } from './notifications/NotifyOffer.js';
import { SayButton } from './SayButton.js';
import { finishedGame } from './seats/liveGames.js';
import { useTimeUp } from './useTimeLeft.js';
import { isBetweenFriends, WatchLink } from './WatchLink.js';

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
      title={winner ? t('Battle') : isMyTurn ? t('Your turn') : t('{name}’s turn', { name: enemy.name })}
      enemyName={enemy.name}
      talk={<LiveTalk {...table} />}
      inFlight={status.inFlight}
      actions={
        <>
          {isTimeUp && !isMyTurn && !state.tournament && (
            <Button $primary onClick={() => seat.claim()}>
              {t('Claim the win')}
            </Button>
          )}
          {say}
          {isBetweenFriends(state) && <WatchLink seat={seat} />}
          {state.tournament && (
            <LinkButton href={`/tournament/${state.tournament}`}>
              {t('Table // the standings of a tournament')}
            </LinkButton>
          )}
          {!state.pace && log.some(({ by }) => by === 'me') && <NotifyOffer />}
        </>
      }
      ending={
        state.ending && (
          <Ending
            game={finishedGame(code, state)}
            end={seat.getSnapshot()}
            more={
              <>
                {say}
                {state.withAnyone && <BackToBattle />}
              </>
            }
            next={
              state.tournament ? (
                <LinkButton $primary href={`/tournament/${state.tournament}`}>
                  {t('Back to the tournament')}
                </LinkButton>
              ) : (
                !isAgainstSelf(state) && (
                  <Button $primary={!wantsRematch} onClick={() => seat.rematch(!wantsRematch)}>
                    {wantsRematch ? t('Withdraw the offer') : t('Rematch')}
                  </Button>
                )
              )
            }
          />
        )
      }
    />
  );
}
