import { indexOf } from './coords.js';
import { indexPlacement, placementsFor, type IndexedPlacement } from './placements.js';
import type { Coord, OpponentView, Rules } from './types.js';
import { untriedSquares } from './views.js';

/** Not fired at, and not next to a wreck where ships keep apart. */
export const OPEN = 0;
/** Hit, on a ship that is still afloat. */
export const WOUND = 1;
/** Known to hold no ship that is afloat. */
const CLOSED = 2;

/** What an opponent's view says of each square, in the form that strategies search. */
export type TargetState = {
  readonly rules: Rules;
  /** OPEN, WOUND or CLOSED, by square number. */
  readonly states: Uint8Array;
  /** The wounds, oldest first. */
  readonly wounds: readonly number[];
  /** The length of each ship afloat. */
  readonly lengths: readonly number[];
};

/** Reads a view. */
export function targetStateOf({ rules, shots, afloat }: OpponentView): TargetState {
  const states = new Uint8Array(rules.rows * rules.cols);
  const hits: number[] = [];
  for (const { at, result, ship } of shots) {
    states[indexOf(at, rules)] = result === 'hit' ? WOUND : CLOSED;
    if (result === 'hit') hits.push(indexOf(at, rules));
    if (!ship) continue;
    const { squares, around } = indexPlacement(ship, rules);
    for (const square of rules.shipsMayTouch ? squares : [...squares, ...around]) states[square] = CLOSED;
  }
  const wounds = hits.filter((square) => states[square] === WOUND);
  return { rules, states, wounds, lengths: afloat.map((ship) => ship.length) };
}

/** Whether one ship afloat could lie here, leaving the other ships out of account. */
export function hasRoom(
  { states, rules, wounds }: TargetState,
  { squares, around }: IndexedPlacement,
): boolean {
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
export function placementsWithRoom(targetState: TargetState): IndexedPlacement[] {
  const places: IndexedPlacement[] = [];
  for (const length of new Set(targetState.lengths)) {
    for (const place of placementsFor(targetState.rules, length))
      if (hasRoom(targetState, place)) places.push(place);
  }
  return places;
}

/** The squares not yet fired at where some ship afloat still fits. */
export function squaresWithRoom(targetState: TargetState): number[] {
  const covered = new Uint8Array(targetState.states.length);
  for (const place of placementsWithRoom(targetState))
    for (const square of place.squares) covered[square] = 1;
  const squares: number[] = [];
  for (let s = 0; s < covered.length; s++) if (covered[s] && targetState.states[s] === OPEN) squares.push(s);
  return squares;
}

/** The squares not yet fired at that the rules prove empty. */
export function provenWater(view: OpponentView): Coord[] {
  const room = new Set(squaresWithRoom(targetStateOf(view)));
  return untriedSquares(view).filter((at) => !room.has(indexOf(at, view.rules)));
}
