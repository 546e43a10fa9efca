import { isOpponentId } from '../ai/roster.js';
import { Bot } from '../contest/Bot.js';
import { programFor } from '../contest/entrants.js';
import { failureOf } from '../contest/Forfeit.js';
import { loadTactics, moduleFailure } from '../contest/strategyModules.js';
import type { Gameboard } from '../domain/Gameboard.js';
import type { Player } from '../domain/Player.js';
import { boardWithFleet } from '../domain/records/fleets.js';
import { createRng } from '../domain/support/rng.js';
import type { OpponentView, Rules } from '../domain/types.js';
import { awaitSquares, carryOut, rngFor } from '../domain/views/chooseSquares.js';

/** The player's opponent in `battleships play`. */
export type Opponent = {
  readonly name: string;
  /** Its board, or nothing if it leaves that to chance. */
  place(rules: Rules): Promise<Gameboard | undefined>;
  /** Makes its player's next move. */
  fire(player: Player): Promise<unknown>;
  /** Tells it that the game is over, or that the player has left. */
  leave(player?: Player): Promise<void>;
};

/** One of our opponents, a strategy module, or a bot that is a program. */
export async function opponentNamed(typed: string, seed: string, moveMs: number): Promise<Opponent> {
  const name = isOpponentId(typed) ? `The ${typed[0]!.toUpperCase()}${typed.slice(1)}` : typed;
  const program = programFor(typed);
  if (program) {
    const bot = new Bot(program, 'player', moveMs);
    const fail = (error: unknown): Promise<never> => Promise.reject(failureOf(name, error));
    return {
      name,
      place: (rules) => bot.place(rules).catch(fail),
      fire: (player) => bot.fire(player).catch(fail),
      leave(player) {
        if (player?.getSnapshot().phase === 'over') bot.end(player);
        return bot.stop();
      },
    };
  }

  const { strategy, place } = (await loadTactics(typed))([]);
  const choose = (view: OpponentView): ReturnType<typeof strategy> => strategy(view, rngFor(seed, view));
  const guarded = <T>(act: () => Promise<T>): Promise<T> =>
    act().catch((error) => Promise.reject(moduleFailure(`${name} failed`, error)));
  return {
    name,
    place: (rules) =>
      guarded(async () => place && boardWithFleet(rules, await place(rules, createRng(seed)))),
    fire: (player) =>
      guarded(async () =>
        carryOut(player, await awaitSquares(player.getSnapshot().enemy, player.shotsLeft, choose)),
      ),
    leave: async () => {},
  };
}
