import { inspect } from 'node:util';
import { createAdmiral } from '../../ai/index.js';
import { fleetFor, pastFleetsFor, shotsToSink, type Series } from '../../ai/internal.js';
import type { Coord, Strategy } from '../../domain/index.js';
import { moduleFailure, strategyNamed } from '../strategies.js';
import { causeOf } from '../terminal.js';

/** The name under which the Admiral plays without being shown the past fleets. */
export const UNLEARNED = 'admiral-unlearned';

/** Some games of a series for one entrant: a built-in opponent's name, or the path of a module. */
export type Batch = {
  readonly series: Series;
  readonly entrant: string;
  readonly from: number;
  readonly to: number;
};

/** The shots that each game took, and the time spent in the strategy. */
export type BatchResult = { readonly shots: number[]; readonly ms: number };

/** Plays a batch. A strategy that throws or fires illegally is named, with the game and the shot. */
export async function playBatch({ series, entrant, from, to }: Batch): Promise<BatchResult> {
  const name = entrant === UNLEARNED ? 'admiral' : entrant;
  const fixed = await strategyNamed(name);
  const shots: number[] = [];
  let ms = 0;
  for (let game = from; game < to; game++) {
    const fleet = fleetFor(series, game);
    const strategy =
      entrant === 'admiral' && series.past > 0
        ? createAdmiral({ pastFleets: pastFleetsFor(series, game) })
        : fixed;
    let move: { shot: number; answered: boolean; answer?: Coord } | undefined;
    const timed: Strategy = (view, rng) => {
      move = { shot: view.shots.length + (view.pending?.length ?? 0) + 1, answered: false };
      const started = performance.now();
      move.answer = strategy(view, rng);
      ms += performance.now() - started;
      move.answered = true;
      return move.answer;
    };
    try {
      shots.push(shotsToSink(series.rules, fleet, timed, `${game} of ${series.seed}`));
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
