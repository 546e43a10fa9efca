import { Gameboard, RULES, createRng, type Placement, type Shot } from 'battleships';
import { resumeOrBegin } from '../hunt/openHunt.js';
import { readEntry, type SavedHunt } from '../storage/games.js';
import { addDays, formatDate } from '../ui/calendar.js';
import { plural } from '../ui/words.js';

/** A date has one id, and so one scored try. */
const idFor = (date: string): string => `daily-${date}`;

/** The fleet of a calendar date. It must be the same for everyone in every release, and a test pins it. */
export function dailyFleet(date: string): readonly Placement[] {
  const board = new Gameboard(RULES.classic);
  board.placeShips(createRng(`daily fleet of ${date}`));
  return board.ownerView().ships;
}

/** The player's try at a date's fleet, as far as it has got. */
export function dailyGame(date: string): SavedHunt {
  return resumeOrBegin(idFor(date), () => ({
    mode: 'daily',
    rules: RULES.classic,
    enemyFleet: dailyFleet(date),
    shots: [],
    hints: 0,
  }));
}

/** Today, unless midnight or a change of time zone has left a game unfinished a day to either side. */
export function dateToPlay(today: string): string {
  return (
    [today, addDays(today, -1), addDays(today, 1)].find((date) => readEntry(idFor(date))?.result === null) ??
    today
  );
}

/** The days in a row whose fleets were sunk. Today need not be one yet, and after a flight west tomorrow may be. */
export function streakOn(today: string): number {
  const isSunk = (date: string): boolean => !!readEntry(idFor(date))?.result;
  const latest = [addDays(today, 1), today, addDays(today, -1)].find(isSunk);
  let days = 0;
  while (latest && isSunk(addDays(latest, -days))) days++;
  return days;
}

const SIGNS = { miss: '·', hit: '○', sunk: '●' };

/** A result to share. It has the run of hits and misses, and nothing of where they fell. */
export function resultText(
  date: string,
  shots: readonly Shot[],
  par: number | undefined,
  streak: number,
): string {
  const score = `${plural(shots.length, 'shot')}${par ? `, par ${par}` : ''}. Streak: ${streak}`;
  return [
    `Battleships Daily, ${formatDate(date)}`,
    score,
    shots.map(({ result }) => SIGNS[result]).join(''),
  ].join('\n');
}
