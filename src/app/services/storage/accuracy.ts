import { readGame, writeGame } from './games.js';

/** Keeps a finished game's accuracy with it, so that the logbook need not review it again. */
export function noteAccuracy(id: string, accuracy: number): void {
  const game = readGame(id);
  if (game?.result && game.result.accuracy !== accuracy)
    writeGame({ ...game, result: { ...game.result, accuracy } });
}
