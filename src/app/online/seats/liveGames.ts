import type { OpponentView, Rules } from 'battleships';
import { cellsOf } from '../../../domain/grid/placements.js';
import { nameOfRules } from '../../../domain/rules/ruleSets.js';
import { phrase, type Phrase } from '../../../domain/support/phrase.js';
import type { Person } from '../../../live/fields.js';
import type { News } from '../../../live/playerRequests.js';
import type { SeatKey } from '../../../live/RemotePlayer.js';
import { recordIn, snapshotIn, type LiveState } from '../../../live/state.js';
import { begun, resultOf, type TwoSidedGame } from '../../games/game.js';
import { sayName, storedName } from '../../games/names.js';
import { games } from '../../games/storage/games.js';
import { areOneGame, isRemoval } from '../../games/storage/mergeGames.js';
import { summaryOf } from '../../games/summary.js';
import {
  forgetOldSeats,
  isDropped,
  noteNoSuchGame,
  seats,
  writeSeat,
  type LiveSeat,
} from '../../server/liveSeats.js';
import { postAsPlayer } from '../../server/post.js';
import type { Waiting } from '../../shell/waitingGames.js';
import { browserState } from '../../storage/browserState.js';
import { browserStorage, privateStorage } from '../../storage/SafeStorage.js';
import type { Settings } from '../../storage/settings.js';
import { rivalWith } from './rivals.js';

/** The player as a friend will see them. */
export function personOf({ name, avatar }: Settings): Person {
  return { name: name.trim(), avatar };
}

/** A round that is over, as the logbook keeps it. Each of the player's devices makes the same of it. */
export function finishedGame(code: string, state: LiveState): TwoSidedGame {
  const { onTime } = state.ending!;
  const result = {
    ...resultOf(snapshotIn(state), state.movedAt)!,
    ...(onTime && { onTime }),
    ...(state.endedBy === 'removal' && { onRemoval: true as const }),
  };
  return {
    ...begun(`live-${code}-${state.round}`, 'live'),
    startedAt: 0,
    names: [storedName(state.me), storedName(state.enemy!)],
    ...(state.tournament && { namedIn: state.number }),
    enemyId: state.enemy!.id ?? undefined,
    ...(state.autoShots && { autoShots: state.autoShots }),
    record: recordIn(state),
    result,
  };
}

function stageIn({
  me,
  enemy,
  battle,
  calledOff,
  msLeft,
  tournament,
  endedBy,
}: LiveState): LiveSeat['stage'] {
  if (endedBy === 'host') return 'stopped';
  if (calledOff && (calledOff.by === 'me' || tournament)) return 'gone';
  if (calledOff) return !enemy ? 'declined' : calledOff.onTime ? 'late' : 'called-off';
  if (!enemy) return 'inviting';
  if (battle?.winner) return me.wantsRematch ? 'offered' : enemy.wantsRematch ? 'asked' : 'over';
  if (battle ? battle.isMyTurn : !me.isReady) return battle ? 'my-turn' : 'arranging';
  if (msLeft !== null && msLeft <= 0 && !tournament) return 'claimable';
  return battle ? 'their-turn' : 'waiting';
}

const ruleSetOf = (rules: Rules): LiveSeat['ruleSet'] =>
  nameOfRules(rules) ?? { rows: rules.rows, cols: rules.cols };

/** A row of letters for each row of squares: m for a miss, h for a hit, s for a wreck, l for land, and a dot for the rest. */
function lettersOf({ rules, shots }: OpponentView): string[] {
  const rows = Array.from({ length: rules.rows }, () => Array<string>(rules.cols).fill('.'));
  for (const { row, col } of rules.islands ?? []) rows[row]![col] = 'l';
  for (const { at, result, ship } of shots)
    for (const { row, col } of ship ? cellsOf(ship) : [at]) rows[row]![col] = result[0]!;
  return rows.map((row) => row.join(''));
}

function keepRound(code: string, state: LiveState): void {
  const game = summaryOf(finishedGame(code, state));
  const kept = games.get(game.id);
  // A restored server can take a round back into play, which then has a new ending.
  if (kept && !isRemoval(kept) && !areOneGame(kept, game)) games.merge(game.id, game);
  else if (!kept) games.set(game.id, game);
  else if ((game.namedIn ?? 0) > (kept.namedIn ?? 0))
    games.set(game.id, { ...kept, names: game.names, namedIn: game.namedIn });
}

/** The name of the player with this id, as the logbook has it. */
export const nameOfRival = (id: string | null): string | null => {
  const rival = id && rivalWith(id);
  return rival ? sayName(rival.name) : null;
};

/** Notes how a game stands and, once it is over, writes it into the logbook. */
export function keepLiveState(code: string, state: LiveState): void {
  const { number, round, ending, enemy, invited, movedAt } = state;
  let roundsKept = Math.min(seats.get(code)?.roundsKept ?? 0, ending ? round + 1 : round);
  // A tournament's game is looked at again, since its host may have changed a name.
  if (ending && (roundsKept <= round || state.tournament)) {
    keepRound(code, state);
    if (browserStorage.hasStoredAll) roundsKept = round + 1;
  }
  const waters = snapshotIn(state).enemy;
  const [before, stage] = [seats.get(code), stageIn(state)];
  const isDismissed = stage === 'asked' && before?.stage === 'over' && before.number === number;
  writeSeat({
    code,
    number,
    roundsKept,
    movedAt,
    enemy: enemy ? storedName(enemy) : invited && (rivalWith(invited)?.name ?? null),
    enemyId: enemy?.id ?? invited ?? undefined,
    stage: isDismissed ? 'over' : stage,
    ruleSet: ruleSetOf(waters.rules),
    waters: lettersOf(waters),
  });
}

/** Fetches a game and stores how it stands. Returns whether the server answered. */
async function glanceAt({ code, secret }: SeatKey): Promise<boolean> {
  const { state, invitation, refusal } = await postAsPlayer({ type: 'glance', code, secret });
  if (state) keepLiveState(code, state);
  if (invitation)
    writeSeat({
      code,
      number: invitation.number,
      enemy: storedName(invitation.from),
      stage: 'invited',
      ruleSet: ruleSetOf(invitation.rules),
    });
  if (refusal?.code === 'no-such-game') noteNoSuchGame(code);
  return !refusal || refusal.code === 'no-such-game';
}

/** The seats that the server does not list: older ones that it has yet to be shown, and those of games that are gone. */
export function unlistedSeats(listed: News['games'] = []): LiveSeat[] {
  return seats.all().filter((seat) => !isDropped(seat) && !listed.some(({ code }) => code === seat.code));
}

/** Fetches each live game that has changed. */
export async function takeNews(news: News): Promise<void> {
  forgetOldSeats();
  browserState.blocked.set(news.blocked);
  const changed = news.games.filter(({ code, number, isTimeUp }) => {
    const seat = seats.get(code);
    return seat?.number !== number || (isTimeUp && ['waiting', 'their-turn'].includes(seat.stage));
  });
  for (const key of [...changed, ...unlistedSeats(news.games)]) if (!(await glanceAt(key))) return;
  // Keep the digest only if every seat was stored, or a reload would lose seats and never ask for them again.
  if (privateStorage.hasStoredAll) browserState.newsDigest.set(news.digest);
}

const CALLS: Partial<Record<LiveSeat['stage'], (name: Phrase | string) => Phrase>> = {
  'my-turn': (name) => phrase('Your turn against {name}', { name }),
  arranging: (name) => phrase('Your turn to arrange, against {name}', { name }),
  invited: (name) => phrase('Your turn to answer: {name} invites you', { name }),
  asked: (name) => phrase('Your turn to answer: {name} wants a rematch', { name }),
  claimable: (name) => phrase('Your turn to end it: {name}’s time is up', { name }),
};

/** The games that wait for the player. */
export function waitingGames(): Waiting[] {
  return seats.all().flatMap(({ code, stage, enemy }) => {
    const words = CALLS[stage]?.(enemy ? sayName(enemy) : phrase('a friend // in place of a name'));
    return words ? { code, words } : [];
  });
}
