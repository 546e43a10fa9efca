import { Gameboard } from '../Gameboard.js';
import { formatCoord, parseCoord } from '../grid/coords.js';
import { RULES } from '../rules/ruleSets.js';
import { createRng } from './rng.js';

/** How many cases a long test takes: all of them with FULL_TESTS set, as in CI, and otherwise a few. */
export const cases = (all, few = Math.ceil(all / 5)) => (process.env.FULL_TESTS ? all : few);

export const at = (label) => parseCoord(label);
export const label = (coord) => formatCoord(coord).toLowerCase();
export const across = (label, length) => ({ length, at: at(label), direction: 'horizontal' });
export const down = (label, length) => ({ length, at: at(label), direction: 'vertical' });

export function boardWith(rules, ships, shots = '') {
  const board = new Gameboard(rules);
  for (const ship of ships) board.placeShip(ship);
  for (const shot of shots.split(' ').filter(Boolean)) board.receiveAttack(at(shot));
  return board;
}

export function randomBoard(seed, rules = RULES.classic) {
  const board = new Gameboard(rules);
  board.placeShips(createRng(`fleet ${seed}`));
  return board;
}

/** Fires until the fleet is gone, and returns the number of shots. */
export function sink(board, strategy, seed, beforeShot = (...shown) => shown) {
  const rng = createRng(`shots ${seed}`);
  while (!board.isGameOver()) {
    const target = strategy(board.opponentView(), rng);
    beforeShot(board.opponentView(), target);
    board.receiveAttack(target);
  }
  return board.opponentView().shots.length;
}

export function meanShots(strategy, games, rules = RULES.classic) {
  let total = 0;
  for (let seed = 0; seed < games; seed++) total += sink(randomBoard(seed, rules), strategy, seed);
  return total / games;
}

/** Checks the mean of so many games. A quick run plays a tenth of them, and so allows for the wider chance. */
export function expectMeanShots(strategy, { games, mean, within, rules = RULES.classic }) {
  const played = cases(games, Math.max(30, games / 10));
  const gap = Math.abs(meanShots(strategy, played, rules) - mean);
  expect(gap).toBeLessThan(within * Math.sqrt(games / played));
}

/** The error that a command throws, as its code and message. */
export function refusal(command) {
  try {
    command();
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
  return 'accepted';
}

export const cells = ({ length, at, direction }) =>
  Array.from({ length }, (_, i) =>
    direction === 'horizontal' ? { row: at.row, col: at.col + i } : { row: at.row + i, col: at.col },
  );

/** A slow, obvious check of a layout that shares no code with the source. */
export function isLegalLayout(rules, ships) {
  const lengths = (fleet) => String(fleet.map((ship) => ship.length).sort());
  const onGrid = ({ row, col }) => row >= 0 && col >= 0 && row < rules.rows && col < rules.cols;
  const distance = (a, b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));
  const apart = (a, b) =>
    cells(a).every((p) => cells(b).every((q) => distance(p, q) >= (rules.shipsMayTouch ? 1 : 2)));
  return (
    lengths(ships) === lengths(rules.fleet) &&
    ships.flatMap(cells).every(onGrid) &&
    ships.every((a, i) => ships.slice(i + 1).every((b) => apart(a, b)))
  );
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

export const squares = (labels) => labels.split(' ').filter(Boolean).map(at);

export const sonar = (label) => ({ ...at(label), weapon: 'sonar' });
export const barrage = (label) => ({ ...at(label), weapon: 'barrage' });
export const torpedo = (label, heading) => ({ ...at(label), weapon: 'torpedo', heading });
