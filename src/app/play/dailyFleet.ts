import { createRng, RULES, type Placement } from 'battleships';
import { formatFleet, sameRules, shuffledBoard } from '../../domain/internal.js';
import { addDays } from '../model/calendar.js';
import { begun, isOneSided, type SavedGame } from '../model/game.js';
import { dailyId, dateOfDaily, type GameSummary } from '../model/summary.js';
import { allSummaries, readGame } from '../services/storage/games.js';
import { higher } from '../services/storage/merging.js';

/** How far back a replay's fleet is looked for. */
const DAYS_SEARCHED = 1000;

/** The fleet of a calendar date. It must be the same for everyone in every release, and a test pins it. */
export function dailyFleet(date: string): readonly Placement[] {
  return shuffledBoard(RULES.classic, createRng(`daily fleet of ${date}`)).ownerView().ships;
}

type FleetTry = GameSummary & { isDone: boolean };

/** The try that stands for each date. Two devices may have made one each, and then it is the first to end. */
export function fleetTries(): Map<string, FleetTry> {
  const tries = new Map<string, FleetTry>();
  for (const game of allSummaries(dailyId(''))) {
    const [date, next] = [dateOfDaily(game), { ...game, isDone: !!game.result }];
    const rank = ({ isDone, scored, result }: FleetTry): number[] => [+isDone, +!!scored, -(result?.at ?? 0)];
    tries.set(date, higher(tries.get(date) ?? next, next, rank));
  }
  return tries;
}

/** The player's try at a date's fleet, as far as it has got. One begun after its day is not scored. */
export function dailyGame(date: string, today: string): SavedGame {
  const record = { version: 1, rules: RULES.classic, ships: dailyFleet(date), shots: [] } as const;
  const id = fleetTries().get(date)?.id ?? dailyId(date);
  return readGame(id) ?? { ...begun(id, 'daily'), scored: date === today, record };
}

/** The date of the daily fleet that this game would give away, if the player has yet to sink it. */
export function dateSpoiledBy(game: SavedGame, today: string): string | undefined {
  if (!isOneSided(game) || !sameRules(game.record.rules, RULES.classic)) return undefined;
  // A friend further east may be a day ahead.
  const date = Array.from({ length: DAYS_SEARCHED }, (_, days) => addDays(today, 1 - days)).find(
    (each) => formatFleet(dailyFleet(each)) === formatFleet(game.record.ships),
  );
  return date && !fleetTries().get(date)?.isDone ? date : undefined;
}
