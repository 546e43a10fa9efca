import { addDays, isDate } from '../support/calendar.js';

/**
 * The player's tries at the daily fleet or the daily puzzle, by date. `scored` is stored when the try is played,
 * so a later change of time zone cannot alter it.
 */
export type DailyTries = ReadonlyMap<string, { readonly scored?: boolean; readonly isDone: boolean }>;

/** Whether a date's daily, begun on its day, would still count if it ended today. */
export function isInTime(date: string, today: string): boolean {
  return today <= addDays(date, 1);
}

/** Whether a daily stored without `scored` ended in time. Its time zone is unknown, so the latest one is assumed. */
export function wasInTime(date: string, endedAt: number): boolean {
  return endedAt < Date.parse(`${addDays(date, 2)}T00:00-12:00`);
}

/**
 * Whether a date's daily can be opened. A future date can be opened only if the player has already begun it, in a
 * time zone further east.
 */
export function mayOpen(tries: DailyTries, date: string, today: string): boolean {
  return isDate(date) && (date <= today || tries.has(date));
}

const isUnderWay = (tries: DailyTries, date: string): boolean =>
  !!tries.get(date)?.scored && !tries.get(date)!.isDone;

/**
 * The date whose daily to open. It is today, unless today's has not been begun and yesterday's or tomorrow's is
 * under way, as after midnight or a change of time zone.
 */
export function dateToPlay(tries: DailyTries, today: string): string {
  if (tries.has(today)) return today;
  return [addDays(today, -1), addDays(today, 1)].find((date) => isUnderWay(tries, date)) ?? today;
}

/** The days in a row that counted, up to and including this one. */
export function daysInARow(tries: DailyTries, date: string): number {
  const counted = (day: string): boolean => !!tries.get(day)?.scored && tries.get(day)!.isDone;
  let days = 0;
  while (counted(addDays(date, -days))) days++;
  return days;
}

/**
 * The length of the current streak. It may end today or yesterday. It may also end the day before, while
 * yesterday's daily is under way, or tomorrow, if the player has travelled west.
 */
export function streakOn(tries: DailyTries, today: string): number {
  const lastDays = [1, 0, isUnderWay(tries, addDays(today, -1)) ? -2 : -1];
  return lastDays.map((days) => daysInARow(tries, addDays(today, days))).find(Boolean) ?? 0;
}
