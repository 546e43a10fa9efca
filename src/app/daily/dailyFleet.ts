import { createRng, RULES, type Placement } from 'battleships';
import { formatFleet } from '../../domain/grid/notation.js';
import { shuffledBoard } from '../../domain/records/fleets.js';
import { sameRules } from '../../domain/rules/rules.js';
import { countedGames } from '../games/branches.js';
import { begun, isOneSided, type SavedGame } from '../games/game.js';
import { allSummaries, readGame } from '../games/storage/games.js';
import { dailyId, dateOfDaily, type GameSummary } from '../games/summary.js';
import { higher } from '../storage/merging.js';
import { addDays } from '../support/calendar.js';

/** How far back a replay's fleet is looked for. */
const DAYS_SEARCHED = 1000;

/** The fleet of a calendar date. It must be the same for everyone in every release, and a test pins it. */
export function dailyFleet(date: string): readonly Placement[] {
  return shuffledBoard(RULES.classic, createRng(`daily fleet of ${date}`)).ownerView().ships;
}

type FleetTry = GameSummary & { isDone: boolean };

/** The try that stands for each date: the first to end, or else the furthest. Any branch can keep the streak. */
export function fleetTries(): Map<string, FleetTry> {
  const [tries, all] = [new Map<string, FleetTry>(), allSummaries(dailyId(''))];
  const keptStreak = new Set(all.filter(({ result, scored }) => result && scored).map(dateOfDaily));
  const rank = ({ scored, shots }: FleetTry): number[] => [Number(!!scored), shots.length];
  for (const game of countedGames(all)) {
    const date = dateOfDaily(game);
    const next = { ...game, isDone: !!game.result, scored: game.scored || keptStreak.has(date) };
    tries.set(date, higher(tries.get(date) ?? next, next, rank));
  }
  return tries;
}

/** The player's try at a date's fleet, as far as it has got. */
export function dailyGame(date: string): SavedGame {
  const record = { version: 1, rules: RULES.classic, ships: dailyFleet(date), shots: [] } as const;
  const id = fleetTries().get(date)?.id ?? dailyId(date);
  return readGame(id) ?? { ...begun(id, 'daily'), record };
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
