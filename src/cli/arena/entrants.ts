import { inspect } from 'node:util';
import { fleetFor, pastFleetsFor, type Series } from '../../ai/arena/playGame.js';
import { Bot } from '../../contest/Bot.js';
import { programFor } from '../../contest/entrants.js';
import { failureOf } from '../../contest/Forfeit.js';
import { loadTactics, moduleFailure } from '../../contest/strategyModules.js';
import { Player } from '../../domain/Player.js';
import { boardWithFleet } from '../../domain/records/fleets.js';
import { oneSidedRules, scoreIn } from '../../domain/rules/turns.js';
import type { Move, OpponentView } from '../../domain/types.js';
import { awaitSquares, carryOut, rngFor } from '../../domain/views/chooseSquares.js';
import { movesAt } from '../../domain/views/moves.js';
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

/** The score of each game, the time spent in the strategy, and the moves that it made in that time. */
export type BatchResult = { readonly scores: number[]; readonly ms: number; readonly moves: number };

function resultOf(ends: readonly OpponentView[], ms: number): BatchResult {
  return { scores: ends.map(scoreIn), ms, moves: ends.flatMap(movesAt).length };
}

const playerFor = (series: Series, game: number): Player =>
  Player.oneSided(boardWithFleet(oneSidedRules(series.rules), fleetFor(series, game)));

/** Plays a batch. A strategy that throws or fires illegally is named, with the game and the shot. */
export async function playBatch({ series, entrant, from, to }: Batch): Promise<BatchResult> {
  const tacticsAfter = await loadTactics(entrant === UNLEARNED ? 'admiral' : entrant);
  const ends: OpponentView[] = [];
  let ms = 0;
  for (let game = from; game < to; game++) {
    const past =
      entrant === UNLEARNED ? [] : pastFleetsFor(series, game).map((fleet) => ({ fleet, shots: [] }));
    const [{ strategy }, player] = [tacticsAfter(past), playerFor(series, game)];
    let move: { number: number; answered: boolean; answer?: Move } | undefined;
    async function timed(view: OpponentView): Promise<Move> {
      move = { number: movesAt(view).length + (view.pending?.length ?? 0) + 1, answered: false };
      const [rng, started] = [rngFor(`${game} of ${series.seed}`, view), performance.now()];
      move.answer = await strategy(view, rng);
      ms += performance.now() - started;
      move.answered = true;
      return move.answer;
    }
    try {
      while (player.isMyTurn)
        carryOut(player, await awaitSquares(player.getSnapshot().enemy, player.shotsLeft, timed));
      ends.push(player.getSnapshot().enemy);
    } catch (error) {
      const fault = move?.answered
        ? `fired illegally at ${inspect(move.answer, { breakLength: Infinity })}`
        : 'threw';
      const message = `${entrant} ${fault} in game ${game + 1}, ${series.rules.weapons ? 'move' : 'shot'} ${move?.number} (seed ${series.seed})`;
      throw moduleFailure(message, move?.answered ? causeOf(error) : error);
    }
  }
  return resultOf(ends, ms);
}

/** Plays a batch with a bot that is a program. It places a fleet as in any game, and nobody fires at that. */
export async function playBatchByBot(
  { series, entrant, from, to }: Batch,
  moveMs: number,
): Promise<BatchResult> {
  const bot = new Bot(programFor(entrant)!, 'arena', moveMs);
  const ends: OpponentView[] = [];
  try {
    for (let game = from; game < to; game++) {
      const player = playerFor(series, game);
      await bot.place(series.rules);
      while (player.isMyTurn) await bot.fire(player);
      bot.end(player);
      ends.push(player.getSnapshot().enemy);
    }
    return resultOf(ends, bot.time.ms);
  } catch (error) {
    throw failureOf(`${entrant}, in game ${from + ends.length + 1} (seed ${series.seed}),`, error);
  } finally {
    await bot.stop();
  }
}
