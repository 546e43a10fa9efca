// The program of the thread in which computers choose their shots, so that no person's move waits for them.
import { parentPort } from 'node:worker_threads';
import { tacticsOf } from '../../ai/opponents.js';
import type { OpponentView } from '../../domain/types.js';
import { chooseSquares } from '../../domain/views/chooseSquares.js';
import type { Computer } from '../../live/fields.js';

/** All that a computer is told of its game. */
export type MoveRequest = {
  readonly computer: Computer;
  readonly view: OpponentView;
  readonly shotsLeft: number;
};

parentPort!.on('message', ({ computer, view, shotsLeft }: MoveRequest) => {
  const { strategy } = tacticsOf(computer);
  parentPort!.postMessage(chooseSquares(view, shotsLeft, strategy, String(Math.random())));
});
