import {
  BattleshipsError,
  type Player,
  type BattleRecord,
  type Placement,
  type PlayerRecord,
} from '../../domain/index.js';
import { boardWithFleet, firstInRematch, type EveryKey } from '../../domain/internal.js';
import type { LiveRequest } from '../../live/internal.js';
import {
  hasWinner,
  otherSide,
  withClockStarted,
  withSide,
  type LiveGame,
  type SideNumber,
} from './liveGame.js';
import { Refused } from './Refused.js';
import { playersOf, recordAfter } from './replays.js';

/** A request that changes a game. */
export type Move = Extract<LiveRequest, { round: number } | { state: number }>;

/** A claim that is early by less than this, as when two clocks differ, is to be sent again. */
const NEARLY_UP_MS = 3000;

const stale = (): Refused => new Refused('stale', 'The game has moved on since then.');

function ready(game: LiveGame, side: SideNumber, given: readonly Placement[], now: number): LiveGame {
  if (game.sides[side]!.ships) return game;
  const next = withSide(game, side, { ships: boardWithFleet(game.rules, given).ownerView().ships });
  const [a, b] = next.sides.map(
    (each) =>
      each!.ships &&
      ({ name: each!.person.name, seed: 0, ships: each!.ships } satisfies EveryKey<PlayerRecord>),
  );
  if (!a || !b) return next;
  const record = {
    version: 1,
    rules: game.rules,
    players: [a, b],
    first: game.first,
    shots: [],
    resigned: null,
  } as const satisfies EveryKey<BattleRecord>;
  return withClockStarted({ ...next, record }, now);
}

/** The game after the players have done something. */
function played(game: LiveGame, now: number, act: (players: readonly [Player, Player]) => unknown): LiveGame {
  if (!game.record) throw new BattleshipsError('not-started', 'The battle has not started.');
  const next = { ...game, record: recordAfter(game.record, act) };
  const { winner } = playersOf(next.record)[0].getSnapshot();
  if (!winner) return withClockStarted(next, now);
  const side = winner === 'me' ? 0 : 1;
  return withSide({ ...next, deadline: null }, side, { wins: game.sides[side]!.wins + 1 });
}

function callOff(game: LiveGame, side: SideNumber): LiveGame {
  if (game.record) throw new Refused('too-soon', 'The battle has begun, so it can only be resigned.');
  return { ...game, calledOffBy: side, deadline: null };
}

function claim(game: LiveGame, side: SideNumber, now: number): LiveGame {
  const late = otherSide(side);
  const isAwaited = game.record ? playersOf(game.record)[late].isMyTurn : !game.sides[late]?.ships;
  const msLeft = isAwaited && game.deadline !== null ? game.deadline - now : Infinity;
  if (msLeft > 0)
    throw new Refused('too-soon', 'Their time has not run out.', msLeft < NEARLY_UP_MS ? 500 : undefined);
  const ended = game.record ? played(game, now, (players) => players[late].resign()) : callOff(game, side);
  return { ...ended, onTime: true };
}

function rematch(game: LiveGame, side: SideNumber, wanted: boolean, now: number): LiveGame {
  if (!hasWinner(game)) throw new Refused('too-soon', 'This battle is not over.');
  if (game.sides[side]!.wantsRematch === wanted) return game;
  if (!game.sides[otherSide(side)]!.wantsRematch) return withSide(game, side, { wantsRematch: wanted });
  const afresh = { ships: null, wantsRematch: false };
  const next = {
    ...game,
    round: game.round + 1,
    first: firstInRematch(game.record!),
    record: null,
    onTime: false,
  };
  return withClockStarted(withSide(withSide(next, 0, afresh), 1, afresh), now);
}

/** The game after one side's move, or the very same game if that changes nothing. */
export function afterMove(game: LiveGame, side: SideNumber, move: Move, now: number): LiveGame {
  if (game.calledOffBy !== null) throw stale();
  if ('state' in move ? move.state !== game.number : move.round !== game.round) throw stale();
  switch (move.type) {
    case 'ready':
      return ready(game, side, move.ships, now);
    case 'fire':
      return played(game, now, (players) => players[side].fire(move.squares));
    case 'resign':
      return game.record?.resigned === side ? game : played(game, now, (players) => players[side].resign());
    case 'call-off':
      return callOff(game, side);
    case 'claim':
      return claim(game, side, now);
    case 'rematch':
      return rematch(game, side, move.wanted, now);
  }
}

/** The game once one side has deleted all that is theirs: it is given up, and no longer has their name or id. */
export function withoutPlayer(game: LiveGame, side: SideNumber, now: number): LiveGame {
  const isOver = game.calledOffBy !== null || hasWinner(game);
  const ended = isOver
    ? game
    : game.record
      ? played(game, now, (players) => players[side].resign())
      : callOff(game, side);
  const person = { name: 'A former player', avatar: 'skipper' };
  const record = ended.record && {
    ...ended.record,
    players: ended.record.players.map((each, i) => (i === side ? { ...each, name: person.name } : each)) as [
      PlayerRecord,
      PlayerRecord,
    ],
  };
  return withSide({ ...ended, record }, side, { person, player: null, wantsRematch: false });
}
