import type { Player } from '../../domain/Player.js';
import { boardWithFleet } from '../../domain/records/fleets.js';
import { firstInRematch } from '../../domain/records/records.js';
import { BattleshipsError } from '../../domain/support/errors.js';
import { phrase } from '../../domain/support/phrase.js';
import type { OwnerView, Placement } from '../../domain/types.js';
import type { GameRequest } from '../../live/requests.js';
import {
  FORMER_PLAYER,
  hasWinner,
  otherSide,
  recordOf,
  withClockStarted,
  withPerson,
  withSide,
  type LiveGame,
  type SideNumber,
} from './liveGame.js';
import { Refused } from './Refused.js';
import { playersOf, recordAfter } from './replays.js';

/** A request that changes a game. */
export type Change = Extract<GameRequest, { round: number } | { state: number }>;

/** A claim that is early by less than this, as when two clocks differ, is to be sent again. */
const NEARLY_UP_MS = 3000;

const stale = (): Refused => new Refused('stale', phrase('The game has moved on since then.'));

const hasOnePlayer = ({ sides: [a, b] }: LiveGame): boolean => !!a.player && a.player === b?.player;

const checkedFleet = ({ rules }: LiveGame, given: readonly Placement[]): OwnerView['ships'] =>
  boardWithFleet(rules, given).ownerView().ships;

/** The game with one side's fleet in it. The second fleet begins the battle. */
export function withFleet(
  game: LiveGame,
  side: SideNumber,
  given: readonly Placement[],
  now: number,
): LiveGame {
  if (game.sides[side]!.ships) return game;
  const next = withSide(game, side, { ships: checkedFleet(game, given), shown: undefined });
  const areBothReady = next.sides[0].ships && next.sides[1]?.ships;
  return areBothReady ? withClockStarted({ ...next, record: recordOf(next) }, now) : next;
}

/** The game after `act` has been done to its two players, with the clock restarted or the win counted. */
export function afterPlay(
  game: LiveGame,
  now: number,
  act: (players: readonly [Player, Player]) => unknown,
): LiveGame {
  if (!game.record) throw new BattleshipsError('not-started', phrase('The battle has not started.'));
  const next = { ...game, record: recordAfter(game.record, act) };
  const { winner } = playersOf(next.record)[0].getSnapshot();
  if (!winner) return withClockStarted(next, now);
  const side = winner === 'me' ? 0 : 1;
  return withSide({ ...next, deadline: null }, side, { wins: game.sides[side]!.wins + 1 });
}

function callOff(game: LiveGame, side: SideNumber): LiveGame {
  if (game.record) throw new Refused('too-soon', phrase('The battle has begun, so it can only be resigned.'));
  return { ...game, calledOffBy: side, deadline: null };
}

/** The game after a side resigns. Resigning before the battle calls the game off. */
function resigned(game: LiveGame, side: SideNumber, now: number): LiveGame {
  return game.record ? afterPlay(game, now, (players) => players[side].resign()) : callOff(game, side);
}

function claim(game: LiveGame, side: SideNumber, now: number): LiveGame {
  const late = otherSide(side);
  const isAwaited = game.record ? playersOf(game.record)[late].isMyTurn : !game.sides[late]?.ships;
  const msLeft = isAwaited && game.deadline !== null ? game.deadline - now : Infinity;
  if (msLeft > 0)
    throw new Refused(
      'too-soon',
      phrase('Their time has not run out.'),
      msLeft < NEARLY_UP_MS ? 500 : undefined,
    );
  const ended = game.record ? afterPlay(game, now, (players) => players[late].resign()) : callOff(game, side);
  return { ...ended, onTime: true };
}

function rematch(game: LiveGame, side: SideNumber, wanted: boolean, now: number): LiveGame {
  if (!hasWinner(game)) throw new Refused('too-soon', phrase('This battle is not over.'));
  if (game.sides[side]!.wantsRematch === wanted || hasOnePlayer(game)) return game;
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
export function afterMove(game: LiveGame, side: SideNumber, move: Change, now: number): LiveGame {
  if (game.calledOffBy !== null) throw stale();
  if ('state' in move ? move.state !== game.number : move.round !== game.round) throw stale();
  if (game.tournament && ['call-off', 'claim', 'rematch'].includes(move.type))
    throw new Refused('not-allowed', phrase('In a tournament, the server begins and ends the games.'));
  switch (move.type) {
    case 'arrange':
      return game.sides[side]!.ships ? game : withSide(game, side, { shown: checkedFleet(game, move.ships) });
    case 'ready':
      return withFleet(game, side, move.ships, now);
    case 'fire':
    case 'use':
      return afterPlay(withSide(game, side, { missed: undefined }), now, (players) =>
        move.type === 'use' ? players[side].use(move.move) : players[side].fire(move.squares),
      );
    case 'resign':
      return game.record?.resigned === side ? game : resigned(game, side, now);
    case 'call-off':
      return callOff(game, side);
    case 'claim':
      return claim(game, side, now);
    case 'rematch':
      return rematch(game, side, move.wanted, now);
  }
}

const isOver = (game: LiveGame): boolean => game.calledOffBy !== null || hasWinner(game);

/** The game once one side has left it for good. */
export function givenUp(game: LiveGame, side: SideNumber, now: number): LiveGame {
  return isOver(game) ? game : resigned(game, side, now);
}

/** The game once it cannot go on. Unless it was over, it has no result. */
function stopped(game: LiveGame): LiveGame {
  return isOver(game) ? game : { ...game, calledOffBy: 0, deadline: null };
}

/** The game once a tournament's host has removed one side, which loses it. */
export function lostByRemoval(game: LiveGame, side: SideNumber, now: number): LiveGame {
  return isOver(game) ? game : { ...givenUp(game, side, now), endedBy: 'removal' };
}

/** The game once the host has ended its tournament. */
export function stoppedByHost(game: LiveGame): LiveGame {
  return isOver(game) ? game : { ...stopped(game), endedBy: 'host' };
}

/** The game stopped for good if both its sides are this player, who could play only one. Otherwise the very same game. */
export function withoutSelfPlay(game: LiveGame, me: { publicId: string; ids: readonly string[] }): LiveGame {
  const [a, b] = game.sides;
  if (![a.player, b ? b.player : game.invited].every((id) => me.ids.includes(id ?? ''))) return game;
  if (!b || hasOnePlayer(game)) return stopped(game);
  const own = { player: me.publicId, wantsRematch: false };
  return withSide(withSide(stopped(game), 0, own), 1, own);
}

/** The game once one side has deleted all that is theirs: it is given up, and no longer has their name or id. */
export function withoutPlayer(game: LiveGame, side: SideNumber, now: number): LiveGame {
  const nameless = withPerson(givenUp(game, side, now), side, FORMER_PLAYER);
  return withSide(nameless, side, { player: null, wantsRematch: false });
}
