import { RULES } from '../../domain/index.js';
import { across, boardWith, down, randomBoard, sink } from '../../domain/support/testing.js';
import { ENGLISH } from '../../languages/Language.js';
import { createAdmiral } from '../admiral.js';
import { lessonsFrom } from './coach.js';
import { reviewMoves } from './reviewMoves.js';

const fleet = [across('c3', 5), down('j5', 4), across('a10', 3), down('h7', 3), across('e10', 2)];
const lessonsAfter = (shots, options = { leastCost: 0 }) =>
  lessonsFrom(RULES.classic, reviewMoves(boardWith(RULES.classic, fleet, shots).opponentView()), options);
const lastMistake = (shots) =>
  lessonsAfter(shots).find((lesson) => lesson.shots.includes(shots.split(' ').length - 1))?.kind;

test.each([
  ['no-room', 'a2 b1 a1'],
  ['left-wounded', 'e3 e8'],
  ['off-line', 'd3 e3 e4'],
  ['too-tight', 'e5 e6'],
  ['too-tight', 'e10 f10 e5 e7'],
  ['edge-early', 'e5 a5'],
  [undefined, 'e5 f6'],
  [undefined, 'd3 e3 f3'],
])('%s: the last of %s', (kind, shots) => {
  expect(lastMistake(shots)).toBe(kind);
});

test('repeats are one lesson, with their cost added up and the worst first', () => {
  const [lesson, ...others] = lessonsAfter('a5 a1 j2');
  expect([lesson.kind, lesson.shots[0], lesson.shots.length, others]).toEqual(['edge-early', 1, 3, []]);
  expect(lesson.cost).toBeGreaterThan(0.25);
  expect(ENGLISH.say(lesson.example)).toMatch(/^A1 had a chance of 7%/);
});

test('a kind of mistake is a lesson only once it has cost half a hit in all', () => {
  const kindsAfter = (shots) => lessonsAfter(shots, {}).map(({ kind }) => kind);
  expect(kindsAfter('a5 a1 j2')).toEqual([]);
  expect(kindsAfter('a5 a1 j2 j10 f1 a8')).toEqual(['edge-early']);
  expect(kindsAfter('a1 d3 e3 e8 g6')).toEqual(['left-wounded']);
});

test.each([1, 2, 3])('the Admiral makes no mistake (game %i)', (seed) => {
  const board = randomBoard(seed);
  sink(board, createAdmiral(), seed);
  expect(lessonsFrom(RULES.classic, reviewMoves(board.opponentView()), { leastCost: 0 })).toEqual([]);
});
