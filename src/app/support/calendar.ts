import { locale, t } from '../../languages/current.js';

const DAY_MS = 86_400_000;

/** The time at which a date begins on this device. */
export function startOf(date: string): number {
  return Date.parse(`${date}T00:00`);
}

/** Whether the text is a date that the calendar has. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/** The date so many days later. Dates are counted in UTC, where no day is short or long. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** A date in words, such as "9 March 2027". */
export function formatDate(date: string): string {
  return new Date(date).toLocaleDateString(locale(), { dateStyle: 'long', timeZone: 'UTC' });
}

const UNITS = [
  ['day', DAY_MS],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** "2 hours ago", or "just now". */
export function timeAgo(time: number): string {
  const since = Date.now() - time;
  const [unit, ms] = UNITS.find(([, each]) => since >= each) ?? [];
  return unit ? new Intl.RelativeTimeFormat(locale()).format(-Math.floor(since / ms!), unit) : t('just now');
}
