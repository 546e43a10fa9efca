import { addDays, isDate } from '../support/calendar.js';

/** The player's tries at a kind of daily, by date. `scored` was settled when it was earned, so no flight changes it. */
export type DailyTries = ReadonlyMap<string, { readonly scored?: boolean; readonly isDone: boolean }>;

/** Whether a date's daily, begun on its day, would still count if it ended today. */
export function isInTime(date: string, today: string): boolean {
  return today <= addDays(date, 1);
}

/** Whether a daily stored without `scored` ended in time. Its time zone is unknown, so the latest one is assumed. */
export function wasInTime(date: string, endedAt: number): boolean {
  return endedAt < Date.parse(`${addDays(date, 2)}T00:00-12:00`);
}

/** Whether a date's daily can be opened. One that is to come can be only if it was begun further east. */
export function mayOpen(tries: DailyTries, date: string, today: string): boolean {
  return isDate(date) && (date <= today || tries.has(date));
}

const isUnderWay = (tries: DailyTries, date: string): boolean =>
  !!tries.get(date)?.scored && !tries.get(date)!.isDone;

/** Today, unless it is untouched and midnight or a change of time zone has left a daily under way beside it. */
export function dateToPlay(tries: DailyTries, today: string): string {
  if (tries.has(today)) return today;
  return [addDays(today, -1), addDays(today, 1)].find((date) => isUnderWay(tries, date)) ?? today;
}

/** The days in a row that counted, up to and including this one. */
export function daysInARow(tries: DailyTries, date: string): number {
  let days = 0;
  for (let day; (day = tries.get(addDays(date, -days))) && day.scored && day.isDone;) days++;
  return days;
}

/** The streak that is alive. Today need not count yet, nor yesterday while it is under way, and after a flight west tomorrow may. */
export function streakOn(tries: DailyTries, today: string): number {
  const lastDays = [1, 0, isUnderWay(tries, addDays(today, -1)) ? -2 : -1];
  return lastDays.map((days) => daysInARow(tries, addDays(today, days))).find(Boolean) ?? 0;
}
