import { RULES } from 'battleships';
import { sameCoord } from '../../domain/grid/coords.js';
import { formatFleet } from '../../domain/grid/notation.js';
import { across, boardWith, cells, refusal, squares } from '../../domain/support/testing.js';
import { openGame } from '../games/battle/openGame.js';
import { shareText } from '../games/ending/verdict.js';
import {
  allSummaries,
  countedSummaries,
  games,
  isSpareBranch,
  keepGame,
  readGame,
} from '../games/storage/games.js';
import * as streak from '../games/streak.js';
import { dateOfDaily } from '../games/summary.js';
import { addDays, startOf } from '../support/calendar.js';
import { emptyStorage, savedOneSided } from '../testing.js';
import { dailyFleet, dailyGame, dateSpoiledBy, fleetTries } from './dailyFleet.js';

beforeEach(emptyStorage);

const streakOn = (date) => streak.streakOn(fleetTries(), date);
const dateToPlay = (date) => streak.dateToPlay(fleetTries(), date);

function play(date, finish = true, on = date) {
  jest.spyOn(Date, 'now').mockReturnValue(startOf(on));
  const game = dailyGame(date);
  const { players, start } = openGame(game);
  const stop = start();
  const left = game.record.ships.flatMap(cells).slice(game.record.shots.length);
  for (const square of finish ? left : left.slice(0, 1)) players[0].attack(square);
  stop();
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
  expect(dateOfDaily(dailyGame('2027-03-14'))).toBe('2027-03-14');
});

test('a replay spoils a daily fleet until it has been sunk, however late', () => {
  const replayOf = (date, mode = 'daily') => ({ ...dailyGame(date), mode });
  const spoiled = (game) => dateSpoiledBy(game, '2027-03-15');
  expect(spoiled(replayOf('2027-03-16'))).toBe('2027-03-16');
  expect(spoiled(replayOf('2027-01-02', 'practice'))).toBe('2027-01-02');
  expect(spoiled(savedOneSided('daily'))).toBeUndefined();
  play('2027-01-02', true, '2027-03-15');
  expect(spoiled(replayOf('2027-01-02'))).toBeUndefined();
});

test('the result to copy names no square', () => {
  const { shots } = boardWith(RULES.classic, [across('c3', 2)], 'a1 c3 d3').opponentView();
  expect(shareText(['Battleships Daily'], { shots }, 0.81)).toBe('Battleships Daily\nSkill: 81%\n·○●');
});

test('a day that counted still does, whatever date its end falls on where the player is now', () => {
  play('2027-01-01');
  const game = games.get('daily-2027-01-01');
  games.set(game.id, { ...game, result: { ...game.result, at: startOf('2027-01-03') } });
  expect(streakOn('2027-01-02')).toBe(1);
});

test('a past date has the streak that it made, and tomorrow opens only if it was begun further east', () => {
  for (const date of ['2027-01-01', '2027-01-02', '2027-01-03']) play(date);
  expect(streak.daysInARow(fleetTries(), '2027-01-02')).toBe(2);
  expect(
    ['2027-01-03', '2027-01-04', '2027-02-30'].map((date) =>
      streak.mayOpen(fleetTries(), date, '2027-01-02'),
    ),
  ).toEqual([true, false, false]);
});

test('a daily has no hints to take', () =>
  expect(refusal(openGame(dailyGame('2027-01-01')).takeHint)).toMatch('no-hints'));

test('a fleet that was only looked at on its day, and played on the next, is late', () => {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(startOf('2027-01-07'));
  const game = dailyGame('2027-01-07');
  const { players, start } = openGame(game);
  const stop = start();
  clock.mockReturnValue(startOf('2027-01-08'));
  for (const square of game.record.ships.flatMap(cells)) players[0].attack(square);
  stop();
  expect(fleetTries().get('2027-01-07')).toMatchObject({ isDone: true, scored: false });
});

test('a branch that is finished with the fleet known does not count, even by a slow clock', () => {
  play('2027-01-01');
  const clock = jest.spyOn(Date, 'now').mockReturnValue(startOf('2027-01-02') + 7_200_000);
  const fresh = dailyGame('2027-01-02');
  const ships = fresh.record.ships.flatMap(cells);
  const water = squares('a1 b1 c1 d1 e1 f1 g1 h1 i1 j1').filter(
    (at) => !ships.some((each) => sameCoord(at, each)),
  );
  const [first, second] = [water[0], ships[0]].map((shot) =>
    keepGame({ ...fresh, scored: true, record: { ...fresh.record, shots: [shot] } }),
  );
  function finish({ shots }, rest) {
    const { players, start, current } = openGame(
      readGame(allSummaries().find((game) => game.shots === shots).id),
    );
    const stop = start();
    for (const square of rest) players[0].attack(square);
    stop();
    return current();
  }
  finish(first, ships);
  clock.mockReturnValue(startOf('2027-01-02'));
  const spare = finish(second, ships.slice(1));
  expect([isSpareBranch(spare), fleetTries().get('2027-01-02').result.shots]).toEqual([true, 18]);
  expect(countedSummaries()).toHaveLength(2);
});
