import { shootByFoundShips } from './foundShips.js';
import type { Player } from './Player.js';
import { checkFunction, checkObject, wrongArgument } from './support/errors.js';
import { randomSeed } from './support/rng.js';
import type { Move, OpponentView, PlayerSnapshot, Seat } from './types.js';
import { awaitSquares, carryOut, chooseSquares } from './views/chooseSquares.js';

/** What `autoplay` takes. */
export type AutoplayOptions = {
  /** The least time from the start of a turn to the shot. 0 unless said. */
  readonly delayMs?: number;
  /** Chooses in place of the player's strategy. It is asked once for each square, and may answer later, from a worker. */
  readonly choose?: (view: OpponentView) => Move | Promise<Move>;
  /** Hears of a choice that failed or was illegal, before the player's strategy makes that move. Without it the error is thrown. */
  readonly onError?: (error: unknown) => void;
};

function rethrow(error: unknown): never {
  throw error;
}

/** A `Player` has a strategy of its own. Any other seat follows `foundShips`. */
function moveByStrategy(seat: Player | Seat): unknown {
  if ('makeMove' in seat) return seat.makeMove();
  const { enemy, shotsLeft } = seat.getSnapshot();
  return carryOut(seat, chooseSquares(enemy, shotsLeft, shootByFoundShips, randomSeed()));
}

/** Fires for a `Player`, or any other `Seat`, whenever it is their turn. Returns the function that stops it. */
export function autoplay(seat: Player | Seat, options: AutoplayOptions = {}): () => void {
  if (typeof seat?.getSnapshot !== 'function') wrongArgument('autoplay needs a Player or a Seat', seat);
  checkObject("autoplay's options", options);
  const { delayMs = 0, choose, onError = rethrow } = options;
  if (!Number.isFinite(delayMs)) wrongArgument('delayMs must be a number of milliseconds', delayMs);
  if (choose) checkFunction('choose', choose);
  checkFunction('onError', onError);
  let seen: PlayerSnapshot | undefined;
  let cancelTurn: (() => void) | undefined;

  function beginTurn({ enemy, shotsLeft }: PlayerSnapshot): () => void {
    let isOpen = true;
    function tryMove(move: () => unknown): void {
      try {
        if (isOpen) move();
        isOpen = false;
      } catch (error) {
        onError(error);
      }
    }
    const fireByStrategy = (): void => tryMove(() => moveByStrategy(seat));
    function fireByAnswer(move: () => unknown): void {
      try {
        tryMove(move);
      } finally {
        fireByStrategy(); // The turn is still open only if that move failed.
      }
    }
    // The answer is sought at once, and acted on after the delay.
    const answer =
      choose &&
      awaitSquares(enemy, shotsLeft, choose, () => isOpen).then(
        (moves) => () => carryOut(seat, moves),
        (error: unknown) => () => rethrow(error),
      );
    const timer = setTimeout(() => (answer ? answer.then(fireByAnswer) : fireByStrategy()), delayMs);
    return () => {
      isOpen = false;
      clearTimeout(timer);
    };
  }

  function onChange(): void {
    // A live game also tells of things that are no move, such as a lost connection.
    if (seat.getSnapshot() === seen) return;
    seen = seat.getSnapshot();
    cancelTurn?.();
    if (seen.isMyTurn) cancelTurn = beginTurn(seen);
  }

  const unsubscribe = seat.subscribe(onChange);
  onChange();
  return () => {
    unsubscribe();
    cancelTurn?.();
  };
}
