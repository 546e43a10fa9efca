import type { Player } from './Player.js';
import { checkFunction, checkObject, wrongArgument } from './support/errors.js';
import type { Move, OpponentView } from './types.js';
import { awaitSquares, carryOut } from './views/chooseSquares.js';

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

/** Fires for the player whenever it is their turn. Returns the function that stops it. */
export function autoplay(player: Player, options: AutoplayOptions = {}): () => void {
  if (typeof player?.shootTheEnemy !== 'function') wrongArgument('autoplay needs a Player', player);
  checkObject("autoplay's options", options);
  const { delayMs = 0, choose, onError = rethrow } = options;
  if (!Number.isFinite(delayMs)) wrongArgument('delayMs must be a number of milliseconds', delayMs);
  if (choose) checkFunction('choose', choose);
  checkFunction('onError', onError);
  let cancelTurn: (() => void) | undefined;

  function beginTurn(): () => void {
    const { enemy, shotsLeft } = player.getSnapshot();
    let current = true;
    const ifCurrent = (act: () => void): void => {
      try {
        if (current) act();
      } catch (error) {
        onError(error);
      }
    };
    // The answer is sought at once, and acted on after the delay.
    const answer =
      choose &&
      awaitSquares(enemy, shotsLeft, choose, () => current).then(
        (moves) => () => carryOut(player, moves),
        (error: unknown) => () => rethrow(error),
      );
    const fireByStrategy = (): void => ifCurrent(() => player.makeMove());
    const fireByAnswer = (fire: () => void): void => {
      try {
        ifCurrent(fire);
      } finally {
        fireByStrategy(); // The turn is still current only if no move was made.
      }
    };
    const timer = setTimeout(() => {
      if (answer) void answer.then(fireByAnswer);
      else fireByStrategy();
    }, delayMs);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }

  function onChange(): void {
    cancelTurn?.();
    if (player.getSnapshot().isMyTurn) cancelTurn = beginTurn();
  }

  const unsubscribe = player.subscribe(onChange);
  onChange();
  return () => {
    unsubscribe();
    cancelTurn?.();
  };
}
