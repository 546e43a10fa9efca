import { RemotePlayer, type LiveState, type SeatKey } from '../../live/internal.js';
import { stopAll } from '../model/stopAll.js';
import { playSound } from '../services/sounds.js';
import { writeSeat } from '../services/storage/liveSeats.js';
import { subscribeAfterPaint } from '../ui/afterPaint.js';
import { keepLiveState, newConnection } from './liveGames.js';
import { soundMoves } from './soundMoves.js';

/** The player's seat in a live game, and the subscribers that bring it to life. */
export type OpenLive = {
  seat: RemotePlayer;
  /** Connects, and starts the saving and the sounds. Returns the function that stops them. */
  start(): () => void;
};

/** Whether the game has just come to need this player. */
function callsPlayer(before: LiveState, now: LiveState): boolean {
  return (!before.enemy && !!now.enemy) || (!before.battle?.isMyTurn && !!now.battle?.isMyTurn);
}

/** Takes up a seat. */
export function openLive(key: SeatKey): OpenLive {
  const seat = new RemotePlayer(newConnection(), key);

  function start(): () => void {
    let known: LiveState | null = null;
    let stopSounds: (() => void) | undefined;
    function onChange(): void {
      const { state, refusal } = seat.getStatus();
      if (refusal?.code === 'no-such-game')
        writeSeat({ code: key.code, secret: key.secret, standing: 'gone' });
      if (!state || state === known) return;
      stopSounds ??= soundMoves(seat);
      if (known && callsPlayer(known, state)) playSound('turn');
      keepLiveState(key, (known = state));
    }
    const waking = new AbortController();
    for (const type of ['visibilitychange', 'online'])
      addEventListener(type, seat.refresh, { signal: waking.signal, capture: true });
    return stopAll(
      subscribeAfterPaint(seat)(onChange),
      seat.start(),
      () => waking.abort(),
      () => stopSounds?.(),
    );
  }

  return { seat, start };
}
