// What each weapon reaches and costs.
import { allCoords, checkedSquare, indexOf, isLand, isOnGrid, sameCoord } from '../grid/coords.js';
import { badInput, BattleshipsError, wrongArgument } from '../support/errors.js';
import { phrase } from '../support/phrase.js';
import type { Coord, Heading, Move, MoveMade, OpponentView, Rules, Waters, Weapon } from '../types.js';

/** The weapons, in the order that they are listed. */
export const WEAPONS: readonly Weapon[] = ['sonar', 'torpedo', 'barrage'];
/** The charges that a side begins with, unless the rules say. */
export const STARTING_CHARGES = 3;
/** The most charges that a side can hold. */
export const MOST_CHARGES = 6;

const STEPS: Readonly<Record<Heading, Coord>> = {
  right: { row: 0, col: 1 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
  up: { row: -1, col: 0 },
};
/** The ways that a torpedo can run, clockwise. */
export const HEADINGS = Object.keys(STEPS) as readonly Heading[];

function stepFrom({ row, col }: Coord, heading: Heading, steps = 1): Coord {
  return { row: row + steps * STEPS[heading].row, col: col + steps * STEPS[heading].col };
}

/** The torpedo that runs this way along a square's row or column. */
export function torpedoThrough(square: Coord, heading: Heading, waters: Waters): Move {
  const behind = stepFrom(square, heading, -1);
  return isOnGrid(behind, waters)
    ? torpedoThrough(behind, heading, waters)
    : { row: square.row, col: square.col, weapon: 'torpedo', heading };
}

/** The water that a move covers, fired at or not: one square, the 3×3 round it, or a torpedo's lane up to any land. */
export function areaOf({ row, col, weapon, heading }: Move, waters: Waters): Coord[] {
  const isWater = (at: Coord): boolean => isOnGrid(at, waters) && !isLand(at, waters);
  if (weapon === 'torpedo') {
    const lane: Coord[] = [];
    for (let at = { row, col }; isWater(at); at = stepFrom(at, heading!)) lane.push(at);
    return lane;
  }
  const offsets = weapon ? [-1, 0, 1] : [0];
  return offsets
    .flatMap((down) => offsets.map((across) => ({ row: row + down, col: col + across })))
    .filter(isWater);
}

/** The untried squares that a move would reach, in order. A torpedo that hits stops short of the rest. */
export function reachOf({ rules, shots }: Pick<OpponentView, 'rules' | 'shots'>, move: Move): Coord[] {
  const fired = new Set(shots.map(({ at }) => indexOf(at, rules)));
  return areaOf(move, rules).filter((at) => !fired.has(indexOf(at, rules)));
}

/** Like `reachOf`, but a move that would reach nothing is refused. */
export function checkedReach(view: OpponentView, move: Move): Coord[] {
  const reach = reachOf(view, move);
  if (reach.length === 0)
    throw new BattleshipsError('no-reach', phrase('That would reach no square that is still untried.'));
  return reach;
}

/** Every way to aim a weapon. Some may reach nothing. */
export function aimsOf(weapon: Weapon, waters: Waters): Move[] {
  const squares = allCoords(waters);
  if (weapon !== 'torpedo') return squares.map(({ row, col }) => ({ row, col, weapon }));
  return HEADINGS.flatMap((heading) =>
    squares
      .filter((at) => !isOnGrid(stepFrom(at, heading, -1), waters))
      .map(({ row, col }) => ({ row, col, weapon, heading })),
  );
}

/** An aim, and the numbers of the squares in its area. */
type AimedArea = { readonly aim: Move; readonly squares: readonly number[] };

const areasByRules = new WeakMap<Rules, Partial<Record<Weapon, readonly AimedArea[]>>>();

/** Every aim of a weapon with its area. An opponent goes through them all for each move, so they are kept. */
export function areasOf(weapon: Weapon, rules: Rules): readonly AimedArea[] {
  if (!areasByRules.has(rules)) areasByRules.set(rules, {});
  return (areasByRules.get(rules)![weapon] ??= aimsOf(weapon, rules).map((aim) => ({
    aim: Object.freeze(aim),
    squares: areaOf(aim, rules).map((at) => indexOf(at, rules)),
  })));
}

/** The price of a weapon. One that these rules lack is refused. */
export function priceOf(weapon: Weapon, { weapons }: Rules): number {
  const price = WEAPONS.includes(weapon) && weapons?.[weapon];
  if (!price) throw new BattleshipsError('no-weapon', phrase('These rules have no such weapon.'));
  return price;
}

/** Refuses a weapon that the side which fires at this board cannot pay for. */
export function checkCharges(weapon: Weapon, { rules, charges = 0 }: OpponentView): void {
  const price = priceOf(weapon, rules);
  if (price > charges)
    throw new BattleshipsError(
      'no-charges',
      phrase('Not enough charges: that takes {price}, and you have {charges}.', { price, charges }),
    );
}

/** The weapons that the side which fires at this board can pay for. */
export function affordableWeapons({ rules, charges = 0 }: OpponentView): Weapon[] {
  return WEAPONS.filter((weapon) => (rules.weapons?.[weapon] ?? Infinity) <= charges);
}

/** A frozen copy of a weapon's move that came from outside, if the rules have that weapon and it is aimed as it may be. */
export function checkedMove(move: Move, rules: Rules): Move {
  const { row, col } = checkedSquare(move, rules);
  const { weapon, heading } = move;
  priceOf(weapon!, rules);
  if (weapon !== 'torpedo') return Object.freeze({ row, col, weapon });
  if (!HEADINGS.includes(heading!))
    wrongArgument("A torpedo's heading is 'up', 'down', 'left' or 'right'", heading);
  if (isOnGrid(stepFrom(move, heading!, -1), rules))
    badInput(phrase('A torpedo enters at an edge square, heading inwards.'));
  return Object.freeze({ row, col, weapon, heading });
}

/** Whether two moves are the same. */
export function sameMove(a: Move, b: Move | undefined): boolean {
  return sameCoord(a, b) && a.weapon === b!.weapon && a.heading === b!.heading;
}

/** A side's charges after its moves. A weapon costs its price, and a plain shot that misses earns one. */
export function chargesAfter(rules: Rules, moves: readonly MoveMade[]): number {
  return moves.reduce((charges, { move, shots }) => {
    if (move.weapon) return charges - priceOf(move.weapon, rules);
    return shots[0]!.result === 'miss' ? Math.min(MOST_CHARGES, charges + 1) : charges;
  }, rules.charges ?? STARTING_CHARGES);
}
