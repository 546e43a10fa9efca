import { useEffect, useState, useSyncExternalStore, type ComponentType, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import type { SeatKey } from '../../live/RemotePlayer.js';
import type { LiveState } from '../../live/state.js';
import { Alarm } from '../../ui/controls.js';
import { RefusalNote } from '../server/RefusalNote.js';
import { CalledOff } from './CalledOff.js';
import { Connecting } from './Connecting.js';
import { LiveBattle } from './LiveBattle.js';
import { LiveSetup } from './LiveSetup.js';
import { Inviting } from './lobby/Inviting.js';
import { openLive } from './openLive.js';

/** What `Seated` takes. */
export type SeatedProps = {
  seatKey: SeatKey;
  onGone(): void;
  /** Stays mounted through every stage of the game. */
  InGame: ComponentType<{ code: string; state: LiveState | null }>;
};

/** A game in which this browser has a seat, at whatever stage it is. */
export function Seated({ seatKey, onGone, InGame }: SeatedProps): ReactElement {
  const [{ seat, start }] = useState(() => openLive(seatKey));
  useEffect(start, [start]);
  const status = useSyncExternalStore(seat.subscribe, seat.getStatus);
  const { state, refusal, connection } = status;
  const isGone = refusal?.code === 'no-such-game';
  useEffect(() => void (isGone && onGone()), [isGone, onGone]);
  const [wasOn, setWasOn] = useState(false);
  if (state && !state.calledOff && !wasOn) setWasOn(true);

  function screen(): ReactElement {
    if (!state)
      return (
        <Connecting
          title={t('Online // a tab: friends, strangers and tournaments')}
          connection={connection}
          refusal={refusal}
        />
      );
    if (state.calledOff) return <CalledOff state={state} isNews={wasOn} />;
    if (!state.enemy)
      return (
        <Inviting code={seatKey.code} state={state} onCallOff={() => seat.callOff()}>
          {connection !== 'connected' && (
            <Alarm role="alert">{t('You are not connected. Trying again…')}</Alarm>
          )}
          <RefusalNote refusal={refusal} />
        </Inviting>
      );
    const table = { seat, status, state, enemy: state.enemy };
    return state.battle ? (
      <LiveBattle key={state.round} code={seatKey.code} {...table} />
    ) : (
      <LiveSetup key={state.round} {...table} />
    );
  }

  return (
    <>
      <InGame code={seatKey.code} state={state} />
      {screen()}
    </>
  );
}
