import { phrase, type Phrase } from '../../domain/phrase.js';
import { RemotePlayer } from '../../live/RemotePlayer.js';
import type { LiveState } from '../../live/state.js';
import { stopAll } from '../model/stopAll.js';
import { formatTime } from '../../widgets/words.js';
import { setReminder } from '../services/reminder.js';
import { keepLiveState } from './liveGames.js';
import { secondsLeft } from './secondsLeft.js';
import { newConnection } from './useConnection.js';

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
