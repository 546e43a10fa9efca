import { phrase } from '../../domain/support/phrase.js';
import { RemotePlayer, type SeatKey } from '../../live/RemotePlayer.js';
import type { LiveState } from '../../live/state.js';
import { soundMoves } from '../games/battle/soundMoves.js';
import { retireLayout } from '../games/setup/layouts.js';
import { noteNoSuchGame } from '../server/liveSeats.js';
import { requestSync } from '../server/syncRequests.js';
import { renewNotice } from '../shell/notices.js';
import { playSound } from '../shell/sounds.js';
import { stopAll } from '../support/stopAll.js';
import { closeNotification } from './notifications/notifications.js';
import { keepLiveState } from './seats/liveGames.js';
import { newConnection } from './useConnection.js';

/** The player's seat in a live game, and the subscribers that save it and play its sounds. */
export type OpenLive = {
  seat: RemotePlayer;
  /** Connects, and starts the saving and the sounds. Returns the function that stops them. */
  start(): () => void;
};

const REWOUND = phrase(
  'The server lost the last moves of this game, as after a restore from a backup. It goes on from the position shown.',
);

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
    let rewindsTold = 0;
    function onChange(): void {
      const { state, refusal, rewinds } = seat.getStatus();
      if (refusal?.code === 'no-such-game') noteNoSuchGame(key.code);
      if (rewinds > rewindsTold) renewNotice(REWOUND);
      rewindsTold = rewinds;
      if (!state || state === known) return;
      if (state.me.isReady && !known?.me.isReady) retireLayout('live', state);
      stopSounds ??= soundMoves(seat);
      if (known && callsPlayer(known, state)) playSound('turn');
      keepLiveState(key.code, (known = state));
    }
    const waking = new AbortController();
    function wake(): void {
      seat.setHidden(document.hidden);
      if (!document.hidden) void closeNotification(key.code);
    }
    for (const type of ['visibilitychange', 'online'])
      addEventListener(type, wake, { signal: waking.signal, capture: true });
    wake();
    return stopAll(
      seat.subscribe(onChange),
      seat.start(),
      () => waking.abort(),
      () => stopSounds?.(),
      // From now on the game is followed by asking for news.
      requestSync,
    );
  }

  return { seat, start };
}
