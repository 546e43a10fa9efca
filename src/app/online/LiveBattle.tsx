import type { ReactElement, ReactNode } from 'react';
import { t } from '../../languages/current.js';
import { isAgainstSelf } from '../../live/state.js';
import { Button } from '../../ui/controls.js';
import { LinkButton } from '../controls/controls.js';
import { Battle } from '../games/battle/Battle.js';
import { Ending } from '../games/ending/Ending.js';
import { BackToBattle } from './BackToBattle.js';
import { hasBotLeft, LiveTalk, type Table } from './LiveTalk.js';
import { NotifyOffer } from './notifications/NotifyOffer.js';
import { SayButton } from './SayButton.js';
import { finishedGame } from './seats/liveGames.js';
import { useTimeUp } from './useTimeLeft.js';
import { isBetweenFriends, WatchLink } from './WatchLink.js';

/** The button that leads on from a battle that is over. */
function NextStep({ seat, ...table }: Table): ReactNode {
  const { tournament, me } = table.state;
  if (tournament)
    return (
      <LinkButton $primary href={`/tournament/${tournament}`}>
        {t('Back to the tournament')}
      </LinkButton>
    );
  if (isAgainstSelf(table.state)) return null;
  if (hasBotLeft(table) && !me.wantsRematch)
    return (
      <LinkButton $primary href="/live">
        {t('Start another // game')}
      </LinkButton>
    );
  return (
    <Button $primary={!me.wantsRematch} onClick={() => seat.rematch(!me.wantsRematch)}>
      {me.wantsRematch ? t('Withdraw the offer') : t('Rematch')}
    </Button>
  );
}

/** A battle against a friend online. */
export function LiveBattle({ code, ...table }: Table & { code: string }): ReactElement {
  const { seat, status, state, enemy } = table;
  const isTimeUp = useTimeUp(status);
  const { isMyTurn, winner, log } = state.battle!;
  const say = <SayButton to={enemy} onSay={(phrase) => seat.say(phrase)} />;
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
          {!state.pace && !enemy.isBot && log.some(({ by }) => by === 'me') && <NotifyOffer />}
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
            next={<NextStep {...table} />}
          />
        )
      }
    />
  );
}
