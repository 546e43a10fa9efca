import { BattleshipsError, Player, type Placement } from '../domain/index.js';
import { boardWithFleet, firstInRematch } from '../domain/internal.js';
import type { LiveRequest } from '../live/internal.js';
import { otherSide, playersOf, recordOf, withSide, type LiveGame, type SideNumber } from './liveGame.js';
import { Refused } from './Refused.js';

/** A request that changes a game. */
export type Move = Extract<LiveRequest, { round: number } | { state: number }>;

const stale = (): Refused => new Refused('stale', 'The game has moved on since then.');
const deadlineFrom = ({ pace }: LiveGame, now: number): number | null => pace && now + pace * 1000;

function ready(game: LiveGame, side: SideNumber, given: readonly Placement[], now: number): LiveGame {
  if (game.sides[side]!.ships) return game;
  const next = withSide(game, side, { ships: boardWithFleet(game.rules, given).ownerView().ships });
  const [a, b] = next.sides.map(
    (each) => each!.ships && { name: each!.person.name, seed: 0, ships: each!.ships },
  );
  if (!a || !b) return next;
  const record = {
    version: 1,
    rules: game.rules,
    players: [a, b],
    first: game.first,
    shots: [],
    resigned: null,
  } as const;
  return { ...next, record, deadline: deadlineFrom(game, now) };
}

/** The game after the players have done something. They refuse whatever breaks a rule. */
function played(game: LiveGame, now: number, act: (players: readonly [Player, Player]) => unknown): LiveGame {
  if (!game.record) throw new BattleshipsError('not-started', 'The battle has not started.');
  const players = Player.restore(game.record);
  act(players);
  const next = { ...game, record: recordOf(players), deadline: deadlineFrom(game, now) };
  const { winner } = players[0].getSnapshot();
  if (!winner) return next;
  const side = winner === 'me' ? 0 : 1;
  return withSide({ ...next, deadline: null }, side, { wins: game.sides[side]!.wins + 1 });
}

function claim(game: LiveGame, side: SideNumber, now: number): LiveGame {
  const ended = played(game, now, (players) => {
    const late = players[otherSide(side)];
    if (game.deadline === null || now < game.deadline || !late.isMyTurn)
      throw new Refused('too-soon', 'Their time has not run out.');
    late.resign();
  });
  return { ...ended, onTime: true };
}

function rematch(game: LiveGame, side: SideNumber): LiveGame {
  if (!game.record || !playersOf(game.record)[0].getSnapshot().winner)
    throw new Refused('too-soon', 'This battle is not over.');
  if (game.sides[side]!.wantsRematch) return game;
  if (!game.sides[otherSide(side)]!.wantsRematch) return withSide(game, side, { wantsRematch: true });
  const afresh = { ships: null, wantsRematch: false };
  const next = {
    ...game,
    round: game.round + 1,
    first: firstInRematch(game.record),
    record: null,
    onTime: false,
  };
  return withSide(withSide(next, 0, afresh), 1, afresh);
}

/** The game after one side's move, or the very same game if that changes nothing. */
export function afterMove(game: LiveGame, side: SideNumber, move: Move, now: number): LiveGame {
  if ('state' in move ? move.state !== game.number : move.round !== game.round) throw stale();
  switch (move.type) {
    case 'ready':
      return ready(game, side, move.ships, now);
    case 'fire':
      return played(game, now, (players) => players[side].fire(move.squares));
    case 'resign':
      return game.record?.resigned === side ? game : played(game, now, (players) => players[side].resign());
    case 'claim':
      return claim(game, side, now);
    case 'rematch':
      return rematch(game, side);
  }
}
