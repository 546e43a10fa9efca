import { RULES } from 'battleships';
import { across, at, boardWith, cells } from '../../domain/testing.js';
import { formatFleet } from '../storage/fields.js';
import { writeGame } from '../storage/games.js';
import { emptyStorage } from '../testing.js';
import { addDays } from '../ui/calendar.js';
import { dailyFleet, dailyGame, dateToPlay, resultText, streakOn } from './daily.js';

beforeEach(emptyStorage);

function play(date, finish = true) {
  const game = dailyGame(date);
  const shots = finish ? game.enemyFleet.flatMap(cells) : [at('a1')];
  writeGame({ ...game, shots, result: finish ? { at: 1, won: true, shots: 17 } : null });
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
  expect(dailyGame('2027-01-01').result).not.toBeNull();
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

test('the result to copy names no square', () => {
  const { shots } = boardWith(RULES.classic, [across('c3', 2)], 'a1 c3 d3').opponentView();
  expect(resultText('2027-01-01', shots, 5, 4)).toBe(
    'Battleships Daily, 1 January 2027\n3 shots, par 5. Streak: 4\n·○●',
  );
});
