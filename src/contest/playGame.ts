import { createHash } from 'node:crypto';
import { Player } from '../domain/Player.js';
import { shuffledBoard } from '../domain/records/fleets.js';
import type { BattleRecord } from '../domain/records/records.js';
import { createRng } from '../domain/support/rng.js';
import type { Rules } from '../domain/types.js';
import type { Bot } from './Bot.js';
import { Forfeit } from './Forfeit.js';

/** A seed of its own for each use. It goes through a hash, so that a bot that is given one can work out no other. */
export function seedFor(...parts: readonly (string | number)[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}

/** How one game between two bots went. */
export type PlayedGame = {
  /** Null if both forfeited. */
  readonly winner: 0 | 1 | null;
  /** For each side, why it forfeited, if it did. */
  readonly forfeits: readonly (Forfeit | undefined)[];
  /** Absent if the battle never began. A forfeit is recorded as a resignation. */
  readonly record?: BattleRecord;
};

function asForfeit(error: unknown): Forfeit {
  if (error instanceof Forfeit) return error;
  throw error;
}

type Terms = {
  readonly rules: Rules;
  readonly names: readonly string[];
  readonly first: 0 | 1;
  readonly seed: string;
};

/** Has two bots place their fleets and fight. `Player` is the referee. */
export async function playGame(
  bots: readonly Bot[],
  { rules, names, first, seed }: Terms,
): Promise<PlayedGame> {
  const boards = await Promise.all(
    bots.map((bot, side) =>
      bot
        .place(rules, seedFor(seed, 'strategy', side))
        .then((board) => board ?? shuffledBoard(rules, createRng(seedFor(seed, 'fleet', side))), asForfeit),
    ),
  );
  const forfeits = boards.map((board) => (board instanceof Forfeit ? board : undefined));
  const [a, b] = boards.map(
    (board, side) => !(board instanceof Forfeit) && new Player({ name: names[side]!, board, seed: 0 }),
  );
  if (!a || !b) {
    for (const bot of bots) bot.end();
    return { winner: a ? 0 : b ? 1 : null, forfeits };
  }

  const players = [a, b];
  Player.pair(players[first]!, players[1 - first]!);
  for (let side; (side = players.findIndex(({ isMyTurn }) => isMyTurn)) >= 0;) {
    forfeits[side] = await bots[side]!.fire(players[side]!).then(() => undefined, asForfeit);
    if (forfeits[side]) players[side]!.resign();
  }
  players.forEach((player, side) => bots[side]!.end(player));
  return { winner: a.getSnapshot().winner === 'me' ? 0 : 1, forfeits, record: Player.save(a, b) };
}
