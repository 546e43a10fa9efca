import type { Player } from './Player.js';
import type { Coord, OpponentView } from './types.js';

/** What `autoplay` takes. */
export type AutoplayOptions = {
  /** The least time from the start of a turn to the shot. 0 unless said. */
  readonly delayMs?: number;
  /** Chooses in place of the player's strategy. It may answer later, from a worker. */
  readonly choose?: (view: OpponentView) => Coord | Promise<Coord>;
  /** Hears of a choice that failed or was illegal. Without it the error is thrown. */
  readonly onError?: (error: unknown) => void;
};

function rethrow(error: unknown): never {
  throw error;
}

/** Fires for the player whenever it is their turn. Returns the function that stops it. */
export function autoplay(
  player: Player,
  { delayMs = 0, choose, onError = rethrow }: AutoplayOptions = {},
): () => void {
  let cancelTurn: (() => void) | undefined;

  function beginTurn(): () => void {
    const view = player.getSnapshot().enemy;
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
      new Promise<Coord>((resolve) => resolve(choose(view))).then(
        (at) => () => player.attack(at),
        (error: unknown) => () => rethrow(error),
      );
    const timer = setTimeout(() => {
      if (answer) void answer.then(ifCurrent);
      else ifCurrent(() => player.shootTheEnemy());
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
