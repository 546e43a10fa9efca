import { generatePuzzle } from 'battleships/puzzle';
import { addDays, startOf } from '../model/calendar.js';
import { encodePuzzle } from '../services/links/puzzleLink.js';
import { changeNotes } from '../services/storage/puzzles.js';
import { emptyStorage } from '../testing.js';
import { dailyPuzzleOptions, puzzleStreakOn } from './dailyPuzzle.js';
import { bestTimes } from './puzzleRecords.js';

beforeEach(emptyStorage);

test("a date's puzzle never changes", () => {
  const week = Array.from(
    { length: 7 },
    (_, days) => generatePuzzle(dailyPuzzleOptions(addDays('2026-12-25', days))).puzzle,
  );
  expect(week.map(encodePuzzle)).toMatchInlineSnapshot(`
   [
     "1Oy0B8STQA_srnpWCwd__t4EK_OPSwqPu4kOTOy",
     "1IjzRPA2s6afdRdiYLHNCcnV4tTgspgnw7tsy",
     "1Z-yC-bpAfuiVO6rk0NnO6YwbXS9ut4Dh44fvXVvP",
     "19ONsl-oeATG6WQW3s5YUSCo49PZuviouJN53AlT1B",
     "1My0LaFv9UdqIGvJ4wYQJZM_64zysI3K3q4JhI5zwy",
     "1MmtFa22Z4favjVUMMmp36q7pl-O_IYSnEA5Gt5e2w",
     "1SD59Gdr3Y2l4Qlse0IAfy0o6ilh0juSGah4w",
   ]
  `);
});

test('a streak counts the days solved in time, and lives until one is missed', () => {
  const solve = (daily, on) =>
    changeNotes(daily, { daily, solve: { at: startOf(on), seconds: 60, hints: 0 } });
  solve('2027-03-01', '2027-03-03');
  solve('2027-03-02', '2027-03-03');
  solve('2027-03-03', '2027-03-03');
  expect(['2027-03-03', '2027-03-04', '2027-03-05'].map(puzzleStreakOn)).toEqual([2, 2, 0]);
});

test('only a solve with no hints sets a best', () => {
  const record = (seconds, hints) => ({ kind: 'Hard, 8×8', grade: 'hard', solve: { at: 1, seconds, hints } });
  expect([...bestTimes([record(90, 0), record(30, 1), record(20, undefined), record(70, 0)])]).toEqual([
    ['Hard, 8×8', 70],
  ]);
});
