import { inspect } from 'node:util';
import { fleetFor, pastFleetsFor, type Series } from '../../ai/arena/playGame.js';
import { Bot } from '../../contest/Bot.js';
import { programFor } from '../../contest/entrants.js';
import { failureOf } from '../../contest/Forfeit.js';
import { loadTactics, moduleFailure } from '../../contest/strategyModules.js';
import { Player } from '../../domain/Player.js';
import { boardWithFleet } from '../../domain/records/fleets.js';
import { oneSidedRules } from '../../domain/rules/turns.js';
import type { Coord, OpponentView } from '../../domain/types.js';
import { awaitSquares, rngFor } from '../../domain/views/chooseSquares.js';
import { causeOf } from '../terminal.js';

/** The name under which the Admiral plays without being shown the past fleets. */
export const UNLEARNED = 'admiral-unlearned';

/** Some games of a series for one entrant: an opponent's name, the path of a module, or a bot. */
export type Batch = {
  readonly series: Series;
  readonly entrant: string;
  readonly from: number;
  readonly to: number;
};

/** The shots that each game took, and the time spent in the strategy. */
export type BatchResult = { readonly shots: number[]; readonly ms: number };

const playerFor = (series: Series, game: number): Player =>
  Player.oneSided(boardWithFleet(oneSidedRules(series.rules), fleetFor(series, game)));

/** Plays a batch. A strategy that throws or fires illegally is named, with the game and the shot. */
export async function playBatch({ series, entrant, from, to }: Batch): Promise<BatchResult> {
  const tacticsAfter = await loadTactics(entrant === UNLEARNED ? 'admiral' : entrant);
  const shots: number[] = [];
  let ms = 0;
  for (let game = from; game < to; game++) {
    const past =
      entrant === UNLEARNED ? [] : pastFleetsFor(series, game).map((fleet) => ({ fleet, shots: [] }));
    const [{ strategy }, player] = [tacticsAfter(past), playerFor(series, game)];
    let move: { shot: number; answered: boolean; answer?: Coord } | undefined;
    async function timed(view: OpponentView): Promise<Coord> {
      move = { shot: view.shots.length + (view.pending?.length ?? 0) + 1, answered: false };
      const [rng, started] = [rngFor(`${game} of ${series.seed}`, view), performance.now()];
      move.answer = await strategy(view, rng);
      ms += performance.now() - started;
      move.answered = true;
      return move.answer;
    }
    try {
      while (player.isMyTurn)
        player.fire(await awaitSquares(player.getSnapshot().enemy, player.shotsLeft, timed));
      shots.push(player.log.length);
    } catch (error) {
      const fault = move?.answered
        ? `fired illegally at ${inspect(move.answer, { breakLength: Infinity })}`
        : 'threw';
      const message = `${entrant} ${fault} in game ${game + 1}, shot ${move?.shot} (seed ${series.seed})`;
      throw moduleFailure(message, move?.answered ? causeOf(error) : error);
    }
  }
  return { shots, ms };
}

/** The same for a bot that is a program. It places a fleet as in any game, and nobody fires at that. */
export async function playBatchByBot(
  { series, entrant, from, to }: Batch,
  moveMs: number,
): Promise<BatchResult> {
  const bot = new Bot(programFor(entrant)!, 'arena', moveMs);
  const shots: number[] = [];
  try {
    for (let game = from; game < to; game++) {
      const player = playerFor(series, game);
      await bot.place(series.rules);
      while (player.isMyTurn) await bot.fire(player);
      bot.end(player);
      shots.push(player.log.length);
    }
    return { shots, ms: bot.time.ms };
  } catch (error) {
    throw failureOf(`${entrant}, in game ${from + shots.length + 1} (seed ${series.seed}),`, error);
  } finally {
    await bot.stop();
  }
}
