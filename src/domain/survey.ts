import { indexOf } from './coords.js';
import { berthOf, berthsFor, type Berth } from './placements.js';
import type { Coord, OpponentView, Rules } from './types.js';
import { untriedSquares } from './views.js';

/** Not fired at, and not next to a wreck where ships keep apart. */
export const OPEN = 0;
/** Hit, on a ship that is still afloat. */
export const WOUND = 1;
/** Known to hold no ship that is afloat. */
const CLOSED = 2;

/** What an opponent's view says of each square, in the form that strategies search. */
export type Survey = {
  readonly rules: Rules;
  /** OPEN, WOUND or CLOSED, by square number. */
  readonly states: Uint8Array;
  /** The wounds, oldest first. */
  readonly wounds: readonly number[];
  /** The length of each ship afloat. */
  readonly lengths: readonly number[];
};

/** Reads a view. */
export function surveyOf({ rules, shots, afloat }: OpponentView): Survey {
  const states = new Uint8Array(rules.rows * rules.cols);
  const hits: number[] = [];
  for (const { at, result, ship } of shots) {
    states[indexOf(at, rules)] = result === 'hit' ? WOUND : CLOSED;
    if (result === 'hit') hits.push(indexOf(at, rules));
    if (!ship) continue;
    const { squares, around } = berthOf(ship, rules);
    for (const square of rules.shipsMayTouch ? squares : [...squares, ...around]) states[square] = CLOSED;
  }
  const wounds = hits.filter((square) => states[square] === WOUND);
  return { rules, states, wounds, lengths: afloat.map((ship) => ship.length) };
}

/** Whether one ship afloat could lie here, leaving the other ships out of account. */
export function hasRoom({ states, rules, wounds }: Survey, { squares, around }: Berth): boolean {
  let untouched = false; // a ship hit on every square would have sunk
  for (let i = 0; i < squares.length; i++) {
    const state = states[squares[i]!];
    if (state === CLOSED) return false;
    untouched ||= state === OPEN;
  }
  return (
    untouched && (rules.shipsMayTouch || wounds.length === 0 || !around.some((s) => states[s] === WOUND))
  );
}

/** Every place where some ship afloat could lie, once for each length. */
export function berthsWithRoom(survey: Survey): Berth[] {
  const berths: Berth[] = [];
  for (const length of new Set(survey.lengths)) {
    for (const berth of berthsFor(survey.rules, length)) if (hasRoom(survey, berth)) berths.push(berth);
  }
  return berths;
}

/** The squares not yet fired at where some ship afloat still fits. */
export function squaresWithRoom(survey: Survey): number[] {
  const covered = new Uint8Array(survey.states.length);
  for (const berth of berthsWithRoom(survey)) for (const square of berth.squares) covered[square] = 1;
  const squares: number[] = [];
  for (let s = 0; s < covered.length; s++) if (covered[s] && survey.states[s] === OPEN) squares.push(s);
  return squares;
}

/** The squares not yet fired at that the rules prove empty. */
export function provenWater(view: OpponentView): Coord[] {
  const room = new Set(squaresWithRoom(surveyOf(view)));
  return untriedSquares(view).filter((at) => !room.has(indexOf(at, view.rules)));
}
