import { createRng, RULES, type Placement } from 'battleships';
import { sameRules, shuffledBoard } from '../../domain/internal.js';
import { addDays, dateAt, formatDate, isDate } from '../model/calendar.js';
import { isHunt, type GameSummary, type SavedGame, type SavedHunt } from '../model/game.js';
import { plural } from '../model/words.js';
import { formatFleet } from '../services/storage/fields.js';
import { baseId, FORK, gameIds, readSummary } from '../services/storage/games.js';
import { resumeOrBegin } from './openHunt.js';

const PREFIX = 'daily-';
/** How far back a replay's fleet is looked for. */
const DAYS_SEARCHED = 1000;

/** A date has one plain id, and so one scored try. */
export const dailyId = (date: string): string => PREFIX + date;

/** The fleet of a calendar date. It must be the same for everyone in every release, and a test pins it. */
export function dailyFleet(date: string): readonly Placement[] {
  return shuffledBoard(RULES.classic, createRng(`daily fleet of ${date}`)).ownerView().ships;
}

/** The player's try at a date's fleet, as far as it has got. One begun after its day is kept apart, unscored. */
export function dailyGame(date: string, today: string): SavedHunt {
  const isLate = date < today && !readSummary(dailyId(date));
  const record = { version: 1, rules: RULES.classic, ships: dailyFleet(date), shots: [] } as const;
  return resumeOrBegin(isLate ? `${dailyId(date)}${FORK}late` : dailyId(date), 'daily', record);
}

/** The date of a saved daily game's fleet. */
export function dateOf({ id, startedAt }: Pick<GameSummary, 'id' | 'startedAt'>): string {
  const date = baseId(id).slice(PREFIX.length);
  return isDate(date) ? date : dateAt(startedAt);
}

/** Whether a try counts for the streak, or still can: it must be its date's own, and end by the next day. */
export function isScored(game: Pick<GameSummary, 'id' | 'startedAt' | 'result'>, today: string): boolean {
  const date = dateOf(game);
  return game.id === dailyId(date) && (game.result ? dateAt(game.result.at) : today) <= addDays(date, 1);
}

const isUnfinished = (date: string): boolean => readSummary(dailyId(date))?.result === null;

/** Today, unless it is untouched and midnight or a change of time zone has left a game unfinished beside it. */
export function dateToPlay(today: string): string {
  if (readSummary(dailyId(today))) return today;
  return [addDays(today, -1), addDays(today, 1)].find(isUnfinished) ?? today;
}

/** The days in a row whose fleets were sunk in time. Today need not be one yet, and after a flight west tomorrow may be. */
export function streakOn(today: string): number {
  const counts = (date: string): boolean => {
    const game = readSummary(dailyId(date));
    return !!game?.result && isScored(game, today);
  };
  // A game that has run past midnight can still carry the streak on.
  const offsets = isUnfinished(addDays(today, -1)) ? [1, 0, -2] : [1, 0, -1];
  const latest = offsets.map((days) => addDays(today, days)).find(counts);
  let days = 0;
  while (latest && counts(addDays(latest, -days))) days++;
  return days;
}

/** The date of the daily fleet that this game would give away, if the player has yet to sink it. */
export function dateSpoiledBy(game: SavedGame, today: string): string | undefined {
  if (!isHunt(game) || !sameRules(game.record.rules, RULES.classic)) return undefined;
  // A friend further east may be a day ahead.
  const date = Array.from({ length: DAYS_SEARCHED }, (_, days) => addDays(today, 1 - days)).find(
    (each) => formatFleet(dailyFleet(each)) === formatFleet(game.record.ships),
  );
  return date && !gameIds(dailyId(date)).some((id) => readSummary(id)?.result) ? date : undefined;
}

/** A day's result to share. An unscored try has no streak. */
export function dailyLines(
  date: string,
  shots: number,
  par: number | undefined,
  streak: number | null,
): string[] {
  return [
    `Battleships Daily, ${formatDate(date)}`,
    `${plural(shots, 'shot')}${par ? `, par ${par}` : ''}. ${streak === null ? 'Unscored' : `Streak: ${streak}`}`,
  ];
}
