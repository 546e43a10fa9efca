import { navigate } from 'wouter/use-hash-location';
import { Following, gameUnderWay } from '../../live/internal.js';
import { playSound, vibrate } from '../services/sounds.js';
import { writeSeat } from '../services/storage/liveSeats.js';
import { tabStorage } from '../services/storage/SafeStorage.js';
import { newConnection } from './useConnection.js';

const followed = new Map<string, Following<'tournament'>>();
/** The games that this tab has been to. A player who leaves one is not dragged back. */
const visited = new Set<string>();
let stopWaiting: (() => void) | undefined;

/** A tournament, on one socket however many follow it. */
export function tournamentWith(id: string): Following<'tournament'> {
  if (!followed.has(id))
    followed.set(id, new Following(newConnection(), 'tournament', { type: 'tournament', act: 'follow', id }));
  return followed.get(id)!;
}

/** Stops waiting for a game: the player is in this one, or the tab is a big screen. */
export function stopAwaitingGame(code?: string): void {
  if (code) visited.add(code);
  stopWaiting?.();
  stopWaiting = undefined;
  tabStorage.set('tournament', null);
}

/** Takes an entrant to their next game as soon as it is ready, from whichever screen they are on by then. */
export function awaitGame(id: string): void {
  const tournament = tournamentWith(id);
  function check(): void {
    const { view, role, refusal } = tournament.getStatus();
    const isEntrant = view?.standings.some(({ entrant }) => entrant === role?.entrant);
    if (refusal?.code === 'no-such-game' || (role && (!isEntrant || view?.stage === 'over')))
      return stopAwaitingGame();
    const game = view && gameUnderWay(view, role?.entrant);
    if (!game || visited.has(game.code)) return;
    visited.add(game.code);
    writeSeat({ code: game.code });
    playSound('turn');
    vibrate([120, 80, 120]);
    navigate(`/live/${game.code}`);
  }
  const stop = tournament.subscribe(check);
  stopAwaitingGame();
  stopWaiting = stop;
  tabStorage.set('tournament', id);
  check();
}

/** Goes on waiting for whatever game this tab was waiting for before it was reloaded. */
export function resumeAwaitingGame(): void {
  const id = tabStorage.get('tournament');
  if (id) awaitGame(id);
}
