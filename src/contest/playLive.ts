import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { shuffledBoard } from '../domain/records/fleets.js';
import type { PlayerSnapshot } from '../domain/types.js';
import { movesIn } from '../domain/views/moves.js';
import type { LiveGame } from '../live/types.js';
import type { Bot, BotSeat } from './Bot.js';

const movesMade = (game: LiveGame): number => movesIn(game.getSnapshot()).length;

/** Waits until something is true of a game. It fails if the game can no longer be followed. */
export async function untilTrue(game: LiveGame, isTrue: () => unknown): Promise<void> {
  while (!isTrue()) {
    if (game.getStatus().error) throw game.getStatus().error;
    await new Promise<void>((resolve) => {
      const stop = game.subscribe(() => (stop(), resolve()));
    });
  }
}

/** The game, deaf to an answer that comes after its turn has gone: the other side resigned, or the server fired. */
function forThisTurn(game: LiveGame): BotSeat {
  const moves = movesMade(game);
  const isSameTurn = (): boolean => game.getSnapshot().isMyTurn && movesMade(game) === moves;
  return {
    getSnapshot: game.getSnapshot,
    fire: (squares) => isSameTurn() && game.fire(squares),
    use: (move) => isSameTurn() && game.use(move),
  };
}

/** Ends a game whose other side has both gone and run out of time. Someone who is still there may take their time. */
function claimIfAbandoned(game: LiveGame): void {
  const { enemy, deadline, isCalledOff, error } = game.getStatus();
  const isLate = deadline !== null && deadline < Date.now();
  if (isLate && !enemy?.isConnected && !isCalledOff && !error && !game.getSnapshot().isMyTurn) game.claim();
}

/** Has a bot play one round of a live game, at most one move in `pauseMs`. A `Forfeit` is thrown, and the game left as it is. */
export async function playLive(bot: Bot, game: LiveGame, pauseMs: number): Promise<PlayerSnapshot['winner']> {
  const isOver = (): boolean => game.getStatus().isCalledOff || !!game.getSnapshot().winner;
  const begin = (): ReturnType<Bot['place']> => bot.place(game.rules, randomUUID());
  const watching = setInterval(claimIfAbandoned, 2000, game);
  try {
    const board = (await begin()) ?? shuffledBoard(game.rules);
    let told = 0;
    for (;;) {
      await untilTrue(game, () => isOver() || !game.getStatus().isReady || game.getSnapshot().isMyTurn);
      if (isOver()) break;
      if (!game.getStatus().isReady) {
        await game.ready(board.ownerView().ships).catch((error) => isOver() || Promise.reject(error));
        continue;
      }
      await sleep(pauseMs);
      // A server that was restored from a backup may take moves back. The bot is then told the game afresh.
      if (movesMade(game) < told) await begin();
      told = movesMade(game);
      if (game.getSnapshot().isMyTurn) await bot.fire(forThisTurn(game));
    }
  } finally {
    clearInterval(watching);
  }
  const { winner } = game.getSnapshot();
  if (winner) bot.end(game);
  return winner;
}
