import type { OpponentView } from 'battleships';
import type { ComputerGame } from '../model/game.js';
import { readSettings } from '../services/storage/settings.js';
import { askFor } from '../services/worker/ask.js';
import type { Advice } from '../services/worker/tasks.js';
import { pastFleets } from './pastFleets.js';

/** The Admiral of one battle, thinking in a worker. */
export type AdmiralMind = {
  think(view: OpponentView): Promise<Advice>;
  /** Begins to recall the player's past fleets. Returns the function that drops whatever it is thinking about. */
  start(): () => void;
};

/** The Admiral as it would play this battle: with its seed, and the fleets from games that ended before it. */
export function admiralMind({ record, startedAt }: ComputerGame): AdmiralMind {
  let past: ReturnType<typeof pastFleets> | undefined;
  const recall = (): ReturnType<typeof pastFleets> =>
    (past ??= pastFleets(record.rules, readSettings().forgottenAt, startedAt));
  let dropping = new AbortController();
  let thought: { position: string; advice: Promise<Advice> } | undefined;

  return {
    // The move and the thinking on show ask about the same position, and share one answer.
    think(view) {
      const ask = askFor({ signal: dropping.signal });
      const position = `${view.shots.length} ${view.pending?.length ?? 0}`;
      if (thought?.position !== position)
        thought = {
          position,
          advice: recall().then((fleets) => ask('admiralMove', view, record.players[1].seed, fleets)),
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
