import { defineRules } from 'battleships';
import {
  Connection,
  snapshotIn,
  type LiveRequest,
  type LiveState,
  type Person,
  type Reply,
  type SeatKey,
} from '../../live/internal.js';
import { begun, resultOf, type SavedDuel } from '../model/game.js';
import type { Settings } from '../model/settings.js';
import { stopAll } from '../model/stopAll.js';
import { writeGame } from '../services/storage/games.js';
import {
  forgetOldSeats,
  openSeats,
  readSeat,
  writeSeat,
  type LiveSeat,
} from '../services/storage/liveSeats.js';
import { afterPaint } from '../ui/afterPaint.js';

/** Sends a shot once its square is painted, since on a near server the answer would hold up that frame. */
class SiteConnection extends Connection {
  override async ask(request: LiveRequest): Promise<Reply | null> {
    await new Promise<void>(afterPaint);
    return super.ask(request);
  }
}

/** A socket to the server that this page came from. */
export function newConnection(): Connection {
  return new SiteConnection(location.href.split(/[?#]/)[0]!);
}

/** The player as a friend will see them. */
export function personOf({ name, avatar }: Settings): Person {
  return { name: name.trim(), avatar };
}

/** A round that is over, as the logbook keeps it. */
export function finishedGame(code: string, state: LiveState): SavedDuel {
  const { record, onTime } = state.ending!;
  const result = { ...resultOf(snapshotIn(state), Date.now())!, ...(onTime && { onTime }) };
  return {
    ...begun(`live-${code}-${state.round}`),
    mode: 'live',
    record: { ...record, rules: defineRules(record.rules) },
    result,
  };
}

function standingIn({ me, enemy, battle }: LiveState): LiveSeat['standing'] {
  if (!enemy) return 'inviting';
  if (!battle) return me.isReady ? 'waiting' : 'arranging';
  if (battle.winner) return 'over';
  return battle.isMyTurn ? 'my-turn' : 'their-turn';
}

/** Notes how a game stands and, once it is over, writes it into the logbook. */
export function keepLiveState({ code, secret }: SeatKey, state: LiveState): void {
  const { round, ending } = state;
  let roundsKept = readSeat(code)?.roundsKept ?? 0;
  if (ending && roundsKept <= round && writeGame(finishedGame(code, state))) roundsKept = round + 1;
  writeSeat({ code, secret, roundsKept, enemy: state.enemy?.name ?? null, standing: standingIn(state) });
}

const GLANCE_MS = 10_000;

/** Keeps the standing of every open game up to date, without taking its seat. Returns the function that stops it. */
export function followOpenGames(): () => void {
  const connection = newConnection();
  async function glance(): Promise<void> {
    for (const { code, secret } of openSeats()) {
      const reply = await connection.ask({ type: 'glance', code, secret });
      if (reply?.state) keepLiveState({ code, secret }, reply.state);
      if (reply?.refusal?.code === 'no-such-game') writeSeat({ code, secret, standing: 'gone' });
      await new Promise((resolve) => setTimeout(resolve, 60)); // within the server's limit on messages
    }
  }
  forgetOldSeats();
  const timer = setInterval(glance, GLANCE_MS);
  return stopAll(() => clearInterval(timer), connection.subscribe(glance), connection.open());
}
