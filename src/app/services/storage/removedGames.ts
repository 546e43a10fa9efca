import * as v from 'valibot';
import { Format } from './Format.js';
import { removeGame, type Entry } from './games.js';

/** The storage key of what is left of removed battles. */
export const REMOVED_KEY = 'removed';

/** Each battle's opponent and whether it was won. They go by id, so that one imported again is not counted twice. */
type Removed = { readonly battles: Record<string, [opponent: string, won: boolean]> };

/** What is left of removed battles. */
export const removedFormat: Format<Removed> = new Format({
  what: 'The record of your removed games',
  version: 1,
  decode: (stored) =>
    v.parse(v.object({ battles: v.record(v.string(), v.tuple([v.string(), v.boolean()])) }), stored),
});

const removedBattles = (): Removed['battles'] => removedFormat.read(REMOVED_KEY)?.battles ?? {};

function outcomesOf(entries: readonly Entry[]): Removed['battles'] {
  const battles: Removed['battles'] = {};
  for (const entry of entries) {
    if (entry.mode === 'battle' && entry.result) battles[entry.id] = [entry.opponent, entry.result.won];
  }
  return battles;
}

/** Adds battles to the totals. Says whether that will outlast this visit. */
export function keepTotals({ battles }: Removed): boolean {
  return removedFormat.write(REMOVED_KEY, { battles: { ...removedBattles(), ...battles } });
}

/** The games that may go if they are older than this time. Dailies make the streak, and so they stay. */
export function gamesBefore(time: number, entries: readonly Entry[]): Entry[] {
  return entries.filter(({ mode, result, startedAt }) =>
    mode === 'practice' ? (result?.at ?? startedAt) < time : mode !== 'daily' && result && result.at < time,
  );
}

/** Deletes games, and keeps their wins and losses. */
export function removeGames(entries: readonly Entry[]): void {
  keepTotals({ battles: outcomesOf(entries) });
  for (const { id } of entries) removeGame(id);
}

/** The battles won and fought against an opponent, among these and all that were removed. */
export function scoreAgainst(opponent: string, entries: readonly Entry[]): { won: number; fought: number } {
  const battles = Object.values({ ...removedBattles(), ...outcomesOf(entries) }).filter(
    ([against]) => against === opponent,
  );
  return { won: battles.filter(([, won]) => won).length, fought: battles.length };
}
