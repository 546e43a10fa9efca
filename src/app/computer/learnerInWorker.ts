import type { OpponentView } from 'battleships';
import type { PastFleets } from '../../ai/habits/habitWeights.js';
import { isLearner } from '../../ai/roster.js';
import type { ComputerGame } from '../games/game.js';
import { readSettings } from '../storage/settings.js';
import { askFor } from '../worker/ask.js';
import type { Advice } from '../worker/tasks.js';
import { pastGames } from './pastGames.js';

/** The Admiral or the Corsair of one battle, thinking in a worker. */
export type LearnerInWorker = {
  think(view: OpponentView): Promise<Advice>;
  /** Begins to recall the player's past fleets. Returns the function that drops whatever it is thinking about. */
  start(): () => void;
};

/** The opponent as it would play this battle: with its seed, and the fleets from games that ended before it. */
export function learnerInWorker({ record, startedAt, opponent }: ComputerGame): LearnerInWorker {
  const learner = isLearner(opponent) ? opponent : 'admiral';
  let past: Promise<PastFleets> | undefined;
  const recall = (): Promise<PastFleets> =>
    (past ??= pastGames(learner, record.rules, readSettings().forgottenAt, startedAt).then((games) =>
      games.map(({ fleet }) => fleet),
    ));
  let dropping = new AbortController();
  let thought: { position: string; advice: Promise<Advice> } | undefined;

  return {
    // The move and the thinking on show ask about the same position, and share one answer.
    think(view) {
      const ask = askFor({ signal: dropping.signal });
      const position = `${(view.moves ?? view.shots).length} ${view.pending?.length ?? 0}`;
      if (thought?.position !== position)
        thought = {
          position,
          advice: recall().then((fleets) =>
            ask('admiralMove', view, record.players[1].seed, fleets, learner),
          ),
        };
      return thought.advice;
    },
    start() {
      void recall(); // a long logbook is read while the player takes aim
      return () => {
        dropping.abort();
        dropping = new AbortController();
        thought = undefined;
      };
    },
  };
}
