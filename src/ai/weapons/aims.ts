import { indexOf } from '../../domain/grid/coords.js';
import { areaOf, areasOf } from '../../domain/rules/weapons.js';
import type { Move, OpponentView, Weapon } from '../../domain/types.js';
import { isBesideWound, targetStateOf } from '../../domain/views/targetState.js';
import { TIE } from '../tie.js';

type Odds = readonly number[];
/** What a weapon is worth, from the squares that it reaches. */
type Measure = (squares: readonly number[]) => number;

const hitsExpected = (odds: Odds, squares: readonly number[]): number =>
  squares.reduce((sum, square) => sum + odds[square]!, 0);

/** The chance that all of the squares are water, were they independent. */
const allWater = (odds: Odds, squares: readonly number[]): number =>
  squares.reduce((chance, square) => chance * (1 - odds[square]!), 1);

/** Sets of squares that are sure to hold a ship: each contact, the wounds' neighbours, and the whole grid. */
function sureToHoldShip(view: OpponentView, odds: Odds): (readonly number[])[] {
  const targetState = targetStateOf(view);
  const all = [...odds.keys()];
  return [...targetState.contacts, all.filter((square) => isBesideWound(targetState, square)), all];
}

/** Sonar tells most where its answer is most in doubt: 1 for an even chance, and 0 where the answer is known. */
function doubtOfSonar(view: OpponentView, odds: Odds): Measure {
  const sure = sureToHoldShip(view, odds)
    .map((squares) => ({ squares: new Set(squares), hits: hitsExpected(odds, squares) }))
    .filter(({ hits }) => hits > 0);
  return (reach) => {
    const sharesHeard = sure.map(
      ({ squares, hits }) =>
        hitsExpected(
          odds,
          reach.filter((square) => squares.has(square)),
        ) / hits,
    );
    // A ship that is heard has about two squares within reach, hence the root.
    const contact = Math.max(1 - Math.sqrt(allWater(odds, reach)), ...sharesHeard);
    return 4 * contact * (1 - contact);
  };
}

function measureOf(view: OpponentView, odds: Odds, weapon?: Weapon): Measure {
  const measure: Measure =
    weapon === 'sonar'
      ? doubtOfSonar(view, odds)
      : (reach) => (weapon === 'torpedo' ? 1 - allWater(odds, reach) : hitsExpected(odds, reach));
  return (reach) => {
    const worth = measure(reach);
    return worth > TIE ? worth : 0;
  };
}

/**
 * How good an aim is, beside other aims of the same weapon: 0 or more, and higher is better. A barrage is worth the
 * hits expected, a torpedo its chance of a hit, and sonar the doubt that it settles. `odds` are by square number.
 */
export function worthOf(view: OpponentView, odds: Odds, move: Move): number {
  const reach = areaOf(move, view.rules).map((at) => indexOf(at, view.rules));
  return measureOf(view, odds, move.weapon)(reach);
}

/** The aims of a weapon that are worth most, and what they are worth. There are none if no aim is worth anything. */
export function bestAims(view: OpponentView, odds: Odds, weapon: Weapon): { moves: Move[]; worth: number } {
  const [areas, measure] = [areasOf(weapon, view.rules), measureOf(view, odds, weapon)];
  const worths = areas.map(({ squares }) => measure(squares));
  const worth = Math.max(...worths);
  const best = areas.filter((_, i) => worths[i]! > Math.max(0, worth - TIE));
  return { moves: best.map(({ aim }) => aim), worth };
}
