import { RULES } from 'battleships';
import { across, at, boardWith, cells } from '../../domain/testing.js';
import { addDays, startOf } from '../model/calendar.js';
import { shareText } from '../model/ending.js';
import { formatFleet } from '../services/storage/fields.js';
import { writeGame } from '../services/storage/games.js';
import { emptyStorage, savedHunt } from '../testing.js';
import {
  dailyFleet,
  dailyGame,
  dailyLines,
  dateOf,
  dateSpoiledBy,
  dateToPlay,
  streakOn,
} from './dailyFleet.js';

beforeEach(emptyStorage);

function play(date, finish = true, on = date) {
  const game = dailyGame(date, on);
  const shots = finish ? game.record.ships.flatMap(cells) : [at('a1')];
  writeGame({
    ...game,
    record: { ...game.record, shots },
    result: finish ? { at: startOf(on), won: true, shots: 17 } : null,
  });
}

test("a date's fleet never changes", () => {
  expect(
    ['2026-12-25', '2027-01-01', '2028-02-29', '2040-07-04'].map((date) => formatFleet(dailyFleet(date))),
  ).toMatchInlineSnapshot(`
   [
     "E5v A3v C2h B1v D3h",
     "J3v E10h B2v E1h C4h",
     "F5v A4h I3v C7v I7v",
     "B6v D7v A6v A3h I3h",
   ]
  `);
});

test('days follow one another over clock changes, leap days and new years', () => {
  expect(['2027-03-28', '2027-10-31', '2028-02-28', '2026-12-31'].map((date) => addDays(date, 1))).toEqual([
    '2027-03-29',
    '2027-11-01',
    '2028-02-29',
    '2027-01-01',
  ]);
});

test('a streak counts finished days in a row, and lives until a day is missed', () => {
  for (const date of ['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01']) play(date);
  play('2026-12-29', false);
  expect(['2027-01-01', '2027-01-02', '2027-01-03'].map(streakOn)).toEqual([3, 3, 0]);
});

test('flying west, back into yesterday, loses nothing', () => {
  play('2027-01-01');
  play('2027-01-02');
  expect(streakOn('2027-01-01')).toBe(2);
  expect(dailyGame('2027-01-01', '2027-01-01').result).not.toBeNull();
});

test('a game that ran past midnight is taken up again, but not one from long ago', () => {
  play('2027-01-01', false);
  expect(['2026-12-31', '2027-01-02', '2027-01-09'].map(dateToPlay)).toEqual([
    '2027-01-01',
    '2027-01-01',
    '2027-01-09',
  ]);
  play('2027-01-02', false);
  expect(dateToPlay('2027-01-02')).toBe('2027-01-02');
});

test("today's result is shown, though yesterday's game is unfinished", () => {
  play('2027-03-14', false);
  play('2027-03-15');
  expect(dateToPlay('2027-03-15')).toBe('2027-03-15');
});

test('a streak stands at midnight in mid-game, and falls a day later', () => {
  play('2027-03-12');
  play('2027-03-13');
  play('2027-03-14', false);
  expect(['2027-03-14', '2027-03-15', '2027-03-16'].map(streakOn)).toEqual([2, 2, 0]);
});

test.each([
  ['begun on its day and finished on the next', true, '2027-03-15', 4],
  ['begun on its day and finished later', true, '2027-03-17', 2],
  ['begun a day late', false, '2027-03-15', 2],
])('a game %s', (_, begun, finishedOn, streak) => {
  for (const date of ['2027-03-13', '2027-03-15', '2027-03-16']) play(date);
  if (begun) play('2027-03-14', false);
  play('2027-03-14', true, finishedOn);
  expect(streakOn('2027-03-17')).toBe(streak);
  expect(dateOf(dailyGame('2027-03-14', '2027-03-17'))).toBe('2027-03-14');
});

test('a replay spoils a daily fleet until it has been sunk, however late', () => {
  const replayOf = (date, mode = 'daily') => ({ ...dailyGame(date, date), mode });
  const spoiled = (game) => dateSpoiledBy(game, '2027-03-15');
  expect(spoiled(replayOf('2027-03-16'))).toBe('2027-03-16');
  expect(spoiled(replayOf('2027-01-02', 'practice'))).toBe('2027-01-02');
  expect(spoiled(savedHunt('daily'))).toBeUndefined();
  play('2027-01-02', true, '2027-03-15');
  expect(spoiled(replayOf('2027-01-02'))).toBeUndefined();
});

test('the result to copy names no square', () => {
  const { shots } = boardWith(RULES.classic, [across('c3', 2)], 'a1 c3 d3').opponentView();
  expect(shareText(dailyLines('2027-01-01', 3, 5, 4), shots, 0.81)).toBe(
    'Battleships Daily, 1 January 2027\n3 shots, par 5. Streak: 4\nAccuracy: 81%\n·○●',
  );
});
