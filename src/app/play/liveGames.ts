import {
  Connection,
  MAX_SEATS,
  recordIn,
  snapshotIn,
  type Checked,
  type LiveState,
  type Person,
  type SeatKey,
} from '../../live/internal.js';
import { begun, resultOf, type TwoSidedGame } from '../model/game.js';
import { stopAll } from '../model/stopAll.js';
import { summaryOf } from '../model/summary.js';
import { games } from '../services/storage/games.js';
import {
  forgetOldSeats,
  isDropped,
  isInPlay,
  noteNoSuchGame,
  seats,
  writeSeat,
  type LiveSeat,
} from '../services/storage/liveSeats.js';
import { browserStorage } from '../services/storage/SafeStorage.js';
import type { Settings } from '../services/storage/settings.js';

/** A socket to the server that this page came from. */
export function newConnection(): Connection {
  return new Connection(location.href.split(/[?#]/)[0]!);
}

/** The player as a friend will see them. */
export function personOf({ name, avatar }: Settings): Person {
  return { name: name.trim(), avatar };
}

/** A round that is over, as the logbook keeps it. */
export function finishedGame(code: string, state: LiveState): TwoSidedGame {
  const { onTime } = state.ending!;
  const result = { ...resultOf(snapshotIn(state), Date.now())!, ...(onTime && { onTime }) };
  return {
    ...begun(`live-${code}-${state.round}`, 'live'),
    names: [state.me.name, state.enemy!.name],
    record: recordIn(state),
    result,
  };
}

const isTimeUp = ({ msLeft }: Checked): boolean => msLeft !== null && msLeft <= 0;

function standingIn(state: LiveState): LiveSeat['standing'] {
  const { me, enemy, battle, calledOff } = state;
  if (calledOff) return calledOff.by === 'me' ? 'gone' : calledOff.onTime ? 'late' : 'called-off';
  if (!enemy) return 'inviting';
  if (battle?.winner) return me.wantsRematch ? 'offered' : enemy.wantsRematch ? 'asked' : 'over';
  if (battle ? battle.isMyTurn : !me.isReady) return battle ? 'my-turn' : 'arranging';
  if (isTimeUp(state)) return 'claimable';
  return battle ? 'their-turn' : 'waiting';
}

/** Notes how a game stands and, once it is over, writes it into the logbook. */
export function keepLiveState({ code, secret }: SeatKey, state: LiveState): void {
  const { number, round, ending, enemy } = state;
  // A restored server can take a round back into play, which then has a new ending to keep.
  let roundsKept = Math.min(seats.get(code)?.roundsKept ?? 0, ending ? round + 1 : round);
  if (ending && roundsKept <= round) {
    const game = finishedGame(code, state);
    games.set(game.id, summaryOf(game));
    if (browserStorage.hasStoredAll) roundsKept = round + 1;
  }
  writeSeat({ code, secret, number, roundsKept, enemy: enemy?.name ?? null, standing: standingIn(state) });
}

const CHECK_MS = 10_000;

function hasNews({ number, standing }: LiveSeat, checked: Checked): boolean {
  return checked.number !== number || (isTimeUp(checked) && ['waiting', 'their-turn'].includes(standing));
}

/** Keeps the standing of every game up to date, without taking its seat. Returns the function that stops it. */
export function followGames(): () => void {
  const connection = newConnection();
  async function check(): Promise<void> {
    // A finished game can still get a rematch, so the latest of those fill the request.
    const followed = seats
      .all()
      .filter((seat) => !isDropped(seat))
      .sort((a, b) => Number(isInPlay(b)) - Number(isInPlay(a)) || b.seenAt - a.seenAt)
      .slice(0, MAX_SEATS);
    const keys = followed.map(({ code, secret }) => ({ code, secret }));
    const reply = keys.length > 0 ? await connection.ask({ type: 'check', seats: keys }) : null;
    for (const [i, checked] of (reply?.checked ?? []).entries()) {
      const key = keys[i]!;
      if (!checked) noteNoSuchGame(key.code);
      if (!checked || !hasNews(followed[i]!, checked)) continue;
      const state = (await connection.ask({ type: 'glance', ...key }))?.state;
      if (state) keepLiveState(key, state);
      await new Promise((resolve) => setTimeout(resolve, 60)); // within the server's limit on messages
    }
  }
  forgetOldSeats();
  const timer = setInterval(check, CHECK_MS);
  return stopAll(() => clearInterval(timer), connection.subscribe(check), connection.open());
}
