import { generatePuzzle } from 'battleships/puzzle';
import { squares } from '../../domain/support/testing.js';
import { encodePuzzle } from '../../puzzle/formats/siteLink.js';
import { SMALL } from '../../puzzle/testing.js';
import { dailyPuzzleOptions } from '../../ui/puzzle/dailyPuzzleOptions.js';
import { dateToPlay, streakOn } from '../games/streak.js';
import { addDays, startOf } from '../support/calendar.js';
import { emptyStorage } from '../testing.js';
import { puzzleTries } from './dailyPuzzle.js';
import { openPuzzle } from './openPuzzle.js';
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

/** Opens a date's puzzle on some day, and marks so much of its answer. */
function play(date, on, ships = 'b1 c1 e2 e3') {
  jest.spyOn(Date, 'now').mockReturnValue(startOf(on));
  const { attempt, start } = openPuzzle(SMALL, `code-${date}`, date);
  const stop = start('easy');
  attempt.tick();
  attempt.sheet.mark(squares(ships), 'ship');
  stop();
}

test.each([
  ['begun on its day and solved on the next', 'b1', '2027-03-03', 3],
  ['begun on its day and solved later', 'b1', '2027-03-04', 1],
  ['only looked at on its day', '', '2027-03-03', 1],
])('a puzzle %s', (_, marked, solvedOn, streak) => {
  for (const date of ['2027-03-01', '2027-03-03']) play(date, date);
  play('2027-03-02', '2027-03-02', marked);
  play('2027-03-02', solvedOn);
  expect(['2027-03-04', '2027-03-05'].map((date) => streakOn(puzzleTries(), date))).toEqual([streak, 0]);
});

test('a puzzle under way at midnight is the one that opens', () => {
  play('2027-03-01', '2027-03-01', 'b1');
  expect(dateToPlay(puzzleTries(), '2027-03-02')).toBe('2027-03-01');
});

test('only a solve with no hints, and on time, sets a best', () => {
  const record = (seconds, hints) => ({ kind: 'Hard, 8×8', grade: 'hard', solve: { at: 1, seconds, hints } });
  expect([
    ...bestTimes([
      record(90, 0),
      record(30, 1),
      record(20, undefined),
      record(70, 0),
      { ...record(9, 0), scored: false },
    ]),
  ]).toEqual([['Hard, 8×8', 70]]);
});

test('a puzzle that was left open on its day, and first marked on the next, is late', () => {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(startOf('2027-01-07'));
  const { attempt, start } = openPuzzle(SMALL, 'code', '2027-01-07');
  const stop = start('easy');
  clock.mockReturnValue(startOf('2027-01-08'));
  attempt.sheet.mark(squares('b1 c1 e2 e3'), 'ship');
  stop();
  expect(puzzleTries().get('2027-01-07')).toMatchObject({ isDone: true, scored: false });
});
