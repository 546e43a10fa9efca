import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { RemotePlayer } from '../../live/RemotePlayer.js';
import type { LiveState } from '../../live/state.js';
import { formatTime } from '../../ui/words.js';
import { keepLiveState } from '../online/seats/liveGames.js';
import { secondsLeft } from '../online/secondsLeft.js';
import { newConnection } from '../online/useConnection.js';
import { setReminder } from '../shell/reminder.js';
import { stopAll } from '../support/stopAll.js';

function wordsFor(state: LiveState | null): Phrase {
  if (!state?.enemy) return phrase('Your game is under way.');
  const { battle, me } = state;
  const { name } = state.enemy;
  if (battle?.isMyTurn) return phrase('Your turn against {name}', { name });
  if (battle) return phrase('{name}’s turn', { name });
  return me.isReady
    ? phrase('Your game is under way.')
    : phrase('Your turn to arrange, against {name}', { name });
}

/** Shows the clock of a game that the player has left, and the way back. Returns the function that stops it. */
export function remindOfGame(code: string): () => void {
  const seat = new RemotePlayer(newConnection(), { code });
  let known: LiveState | null = null;
  function show(): void {
    const status = seat.getStatus();
    const { state } = status;
    if (state && state !== known) keepLiveState(code, (known = state));
    if (state?.ending || state?.calledOff) return setReminder();
    const seconds = secondsLeft(status);
    setReminder({
      words: wordsFor(state),
      link: { words: phrase('Go to your game'), href: `/live/${code}` },
      clock: seconds === null ? '–:––' : formatTime(seconds),
    });
  }
  const timer = setInterval(show, 250);
  seat.setHidden(true);
  return stopAll(
    seat.subscribe(show),
    seat.start(),
    () => clearInterval(timer),
    () => setReminder(),
  );
}
