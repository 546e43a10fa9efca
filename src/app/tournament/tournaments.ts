import { navigate } from 'wouter/use-hash-location';
import { phrase } from '../../domain/support/phrase.js';
import { Following } from '../../live/Following.js';
import { gameUnderWay, type TournamentView } from '../../live/tournaments/view.js';
import { newConnection } from '../online/useConnection.js';
import { writeSeat } from '../server/liveSeats.js';
import { setReminder } from '../shell/reminder.js';
import { playSound, vibrate } from '../shell/sounds.js';
import { browserState } from '../storage/browserState.js';
import { remindOfGame } from './remindOfGame.js';
import { wasCutShort } from './wasCutShort.js';

const followed = new Map<string, Following<'tournament'>>();
/** The games that this tab has been to. A player who leaves one is not dragged back. */
const visited = new Set<string>();
/** Each tournament as this tab last saw it with the player in it. */
const lastSeen = new Map<string, TournamentView>();
/** The tournaments whose host stopped a game that was on show here. */
const stopped = new Set<string>();
let stopWaiting: (() => void) | undefined;
/** Whether a screen has said what this tab should wait for, if anything. */
let isDecided = false;

const AWAY = phrase('Three of your turns ran out, so you get no more games until you say that you are back.');
const REMOVED = phrase('The host has removed you from this tournament.');
const CUT_SHORT = phrase(
  'The host has ended the tournament. Any game under way was stopped, and does not count.',
);
const OVER = phrase('The tournament is over.');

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
  isDecided = true;
  setReminder();
}

/** Notes that the host has stopped the game on show, so that the results can say why the player is there. */
export function noteStopped(id: string): void {
  stopped.add(id);
}

/**
 * Takes an entrant to their next game as soon as it is ready, from whichever screen they are on by then.
 * Meanwhile it reminds them of a game that they have left, and tells them if they will get no more.
 */
export function awaitGame(id: string): void {
  const tournament = tournamentWith(id);
  const link = { words: phrase('Back to the tournament'), href: `/tournament/${id}` };
  let reminding: { code: string; stop(): void } | undefined;

  function remindOf(code?: string): void {
    if (code === reminding?.code) return;
    reminding?.stop();
    reminding = code ? { code, stop: remindOfGame(code) } : undefined;
  }

  function finish(view?: TournamentView): void {
    const before = lastSeen.get(id);
    lastSeen.delete(id);
    stopAwaitingGame();
    if (browserState.tournament.get() === id) browserState.tournament.set(null);
    const wasStopped = stopped.delete(id);
    if (view && (before || wasStopped)) {
      const isCutShort = view.stage === 'over' && (wasStopped || wasCutShort(before!, view));
      const words = view.stage !== 'over' ? REMOVED : isCutShort ? CUT_SHORT : OVER;
      setReminder({ words, link, isShownThere: isCutShort });
    } else awaitStoredTournament(); // the player only looked in on an old one
  }

  function check(): void {
    const { view, role, refusal } = tournament.getStatus();
    if (refusal?.code === 'no-such-game') return finish();
    if (!view || !role) return;
    const line = view.standings.find(({ entrant }) => entrant === role.entrant);
    if (!line || view.stage === 'over') return finish(view);
    lastSeen.set(id, view);
    browserState.tournament.set(id);
    const code = gameUnderWay(view, line.entrant)?.code;
    if (code && !visited.has(code)) return goTo(code);
    remindOf(code);
    if (!code) setReminder(line.attendance === 'away' ? { words: AWAY, link } : undefined);
  }

  const stop = tournament.subscribe(check);
  stopAwaitingGame();
  stopWaiting = () => (stop(), remindOf());
  check();
}

function goTo(code: string): void {
  visited.add(code);
  writeSeat({ code });
  playSound('turn');
  vibrate([120, 80, 120]);
  navigate(`/live/${code}`);
}

function awaitStoredTournament(): void {
  const id = browserState.tournament.get();
  if (id) awaitGame(id);
}

/** Waits for a game of the tournament that this browser is in, after a reload or in a new tab. A big screen stays put. */
export function resumeAwaitingGame(): void {
  if (!isDecided && !/^#\/tournament\/.*\/screen/.test(location.hash)) awaitStoredTournament();
}
