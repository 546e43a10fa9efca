import { coordAt, indexOf, stepsBetween } from '../grid/coords.js';
import { indexPlacement, placementsFor, type IndexedPlacement } from '../grid/placements.js';
import type { Coord, OpponentView, Rules } from '../types.js';
import { sonarFindings } from './sonar.js';
import { areAlike, untriedSquares } from './views.js';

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
  /** By square number: what is known of the ship that bears a wound, if the hit named it. */
  readonly named: ReadonlyMap<number, NamedShips>;
  /** The squares already called in this volley. They are still OPEN. */
  readonly pending: readonly number[];
  /** For each contact that has yet to be hit, its OPEN squares. A ship afloat covers at least one of them. */
  readonly contacts: readonly (readonly number[])[];
};

/** The ships afloat that have one name and length, and the wounds that they bear between them. */
export type NamedShips = {
  readonly length: number;
  readonly count: number;
  readonly wounds: readonly number[];
};

function namedWounds({ rules, shots, afloat }: OpponentView, states: Uint8Array): TargetState['named'] {
  const named = new Map<number, NamedShips>();
  if (!rules.hitsNameShip) return named;
  const hits = shots.filter(({ at, struck }) => struck && states[indexOf(at, rules)] === WOUND);
  for (const { at, struck } of hits) {
    if (named.has(indexOf(at, rules))) continue;
    const wounds = hits.filter((hit) => areAlike(hit.struck!, struck!)).map((hit) => indexOf(hit.at, rules));
    const ships = {
      length: struck!.length,
      count: afloat.filter((ship) => areAlike(ship, struck!)).length,
      wounds,
    };
    for (const wound of wounds) named.set(wound, ships);
  }
  return named;
}

/** Reads a view. */
export function targetStateOf(view: OpponentView): TargetState {
  const { rules, shots, afloat, pending = [] } = view;
  const states = new Uint8Array(rules.rows * rules.cols);
  const hits: number[] = [];
  for (const { at, result, ship } of shots) {
    states[indexOf(at, rules)] = result === 'hit' ? WOUND : CLOSED;
    if (result === 'hit') hits.push(indexOf(at, rules));
    if (!ship) continue;
    const { squares, around } = indexPlacement(ship, rules);
    for (const square of rules.shipsMayTouch ? squares : [...squares, ...around]) states[square] = CLOSED;
  }
  const { empty, contacts } = sonarFindings(view);
  for (const square of empty) states[square] = CLOSED;
  for (const at of rules.islands ?? []) states[indexOf(at, rules)] = CLOSED;
  const wounds = hits.filter((square) => states[square] === WOUND);
  return {
    rules,
    states,
    wounds,
    lengths: afloat.map((ship) => ship.length),
    named: namedWounds(view, states),
    pending: pending.map((at) => indexOf(at, rules)),
    contacts: contacts.map((squares) => squares.filter((square) => states[square] === OPEN)),
  };
}

/** Whether a square, by number, is next to a hit on a ship still afloat. */
export function isBesideWound({ rules, wounds }: TargetState, square: number): boolean {
  return wounds.some((wound) => stepsBetween(coordAt(wound, rules), coordAt(square, rules)) === 1);
}

/** Whether a ship on these squares would have given the names that its hits gave, and left none unexplained. */
function fitsNames({ named, lengths, states }: TargetState, squares: readonly number[]): boolean {
  const borne = squares.filter((square) => named.has(square));
  const ships = named.get(borne[0]!);
  if (ships) {
    const bearsEnough = ships.count > 1 || borne.length === ships.wounds.length;
    return (
      ships.length === squares.length && bearsEnough && borne.every((wound) => named.get(wound) === ships)
    );
  }
  if (squares.some((square) => states[square] === WOUND)) return true;
  let unhit = 0;
  for (const length of lengths) if (length === squares.length) unhit++;
  for (const [wound, { length, wounds }] of named)
    if (length === squares.length && wound === wounds[0]) unhit--;
  return unhit > 0;
}

/** Whether one ship afloat could lie here, leaving the other ships out of account. */
export function hasRoom(targetState: TargetState, { squares, around }: IndexedPlacement): boolean {
  const { states, rules, wounds, named } = targetState;
  let untouched = false; // a ship hit on every square would have sunk
  for (let i = 0; i < squares.length; i++) {
    const state = states[squares[i]!];
    if (state === CLOSED) return false;
    untouched ||= state === OPEN;
  }
  if (named.size > 0 && !fitsNames(targetState, squares)) return false;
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

/** The squares neither fired at nor pending where some ship afloat still fits. */
export function squaresWithRoom(targetState: TargetState): number[] {
  const covered = new Uint8Array(targetState.states.length);
  for (const place of placementsWithRoom(targetState))
    for (const square of place.squares) covered[square] = 1;
  for (const square of targetState.pending) covered[square] = 0;
  const squares: number[] = [];
  for (let s = 0; s < covered.length; s++) if (covered[s] && targetState.states[s] === OPEN) squares.push(s);
  return squares;
}

/** These squares or, if there are none, any that is untried: a volley must be filled even where no ship fits. */
export function orAnyUntried(squares: number[], view: OpponentView): number[] {
  return squares.length > 0 || !view.pending
    ? squares
    : untriedSquares(view).map((at) => indexOf(at, view.rules));
}

/** The squares not yet fired at that the rules prove empty. */
export function provenWater(view: OpponentView): Coord[] {
  const room = new Set(squaresWithRoom(targetStateOf(view)));
  return untriedSquares(view).filter((at) => !room.has(indexOf(at, view.rules)));
}
