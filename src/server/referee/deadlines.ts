// In a tournament, the server plays for whoever lets their time run out.
import type { Player } from '../../domain/Player.js';
import { squaresToAim } from '../../domain/rules/turns.js';
import { shuffled } from '../../domain/support/rng.js';
import type { Placement } from '../../domain/types.js';
import { untriedSquares } from '../../domain/views/views.js';
import { MISSED_TURNS } from '../../live/tournaments/requests.js';
import { withSide, type LiveGame, type SideNumber } from './liveGame.js';
import { afterPlay, givenUp, withFleet } from './moves.js';
import { playersOf } from './replays.js';

function fireTurnAtRandom(player: Player): void {
  while (player.isMyTurn) {
    const snapshot = player.getSnapshot();
    player.fire(shuffled(untriedSquares(snapshot.enemy), Math.random).slice(0, squaresToAim(snapshot)));
  }
}

/** The layout that a side has readied, or else the one last on show. Without either, `afterDeadline` needs a spare. */
export function layoutOf({ sides }: LiveGame, side: SideNumber): readonly Placement[] | undefined {
  return sides[side]!.ships ?? sides[side]!.shown;
}

/** A tournament's game once the server has played for whoever was late at `confirmed`, or the same game if nobody was. */
export function afterDeadline(
  game: LiveGame,
  confirmed: number,
  now: number,
  spareLayouts: readonly (readonly Placement[] | undefined)[],
): LiveGame {
  const { deadline, record, sides, autoShots = [] } = game;
  if (deadline === null || deadline > confirmed) return game;
  if (!record)
    return ([0, 1] as const).reduce(
      (next, side) => withFleet(next, side, layoutOf(game, side) ?? spareLayouts[side]!, now),
      game,
    );
  const side = playersOf(record)[0].isMyTurn ? 0 : 1;
  const missed = (sides[side]!.missed ?? 0) + 1;
  if (missed >= MISSED_TURNS) return { ...givenUp(game, side, now), onTime: true };
  const next = afterPlay(game, now, (players) => fireTurnAtRandom(players[side]));
  const fired = [...next.record!.shots.keys()].slice(record.shots.length);
  return withSide({ ...next, autoShots: [...autoShots, ...fired] }, side, { missed });
}
