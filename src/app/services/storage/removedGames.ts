import * as v from 'valibot';
import { OPPONENT_IDS, type OpponentId } from '../../model/cast.js';
import type { GameSummary } from '../../model/game.js';
import { Format } from './Format.js';
import { allSummaries, removeGame } from './games.js';

/** The storage key of what is left of removed battles. */
export const REMOVED_KEY = 'removed';

/** Each battle's opponent and whether it was won. They go by id, so that one imported again is not counted twice. */
type Removed = { readonly battles: Record<string, [opponent: string, won: boolean]> };

/** What is left of removed battles. */
export const removedFormat: Format<Removed> = new Format({
  what: 'The record of your removed games',
  decode: (stored) =>
    v.parse(v.object({ battles: v.record(v.string(), v.tuple([v.string(), v.boolean()])) }), stored),
});

const removedBattles = (): Removed['battles'] => removedFormat.read(REMOVED_KEY)?.battles ?? {};

function outcomesOf(games: readonly GameSummary[]): Removed['battles'] {
  const battles: Removed['battles'] = {};
  for (const game of games) {
    if (game.mode === 'battle' && game.result) battles[game.id] = [game.opponent, game.result.won];
  }
  return battles;
}

/** Adds battles to the totals. Says whether that will outlast this visit. */
export function keepTotals({ battles }: Removed): boolean {
  return removedFormat.write(REMOVED_KEY, { battles: { ...removedBattles(), ...battles } });
}

/** The games that may go if they are older than this time. Dailies make the streak, and so they stay. */
export function gamesBefore(time: number, games: readonly GameSummary[]): GameSummary[] {
  return games.filter(({ mode, result, startedAt }) =>
    mode === 'practice' ? (result?.at ?? startedAt) < time : mode !== 'daily' && result && result.at < time,
  );
}

/** Deletes games, and keeps their wins and losses. */
export function removeGames(games: readonly GameSummary[]): void {
  keepTotals({ battles: outcomesOf(games) });
  for (const { id } of games) removeGame(id);
}

/** The battles won and fought against an opponent, among these and all that were removed. */
export function scoreAgainst(
  opponent: string,
  games: readonly GameSummary[],
): { won: number; fought: number } {
  const battles = Object.values({ ...removedBattles(), ...outcomesOf(games) }).filter(
    ([against]) => against === opponent,
  );
  return { won: battles.filter(([, won]) => won).length, fought: battles.length };
}

/** The score against each of the computer's characters. */
export type Scores = Record<OpponentId, ReturnType<typeof scoreAgainst>>;

/** Reads them all. */
export function scoresAgainstComputer(): Scores {
  const games = allSummaries();
  return Object.fromEntries(OPPONENT_IDS.map((id) => [id, scoreAgainst(id, games)])) as Scores;
}
