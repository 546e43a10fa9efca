import { allCoords, indexOf } from '../grid/coords.js';
import { cellsOf } from '../grid/placements.js';
import { badInput, BattleshipsError } from '../support/errors.js';
import type {
  Coord,
  FleetShip,
  MoveMade,
  OpponentView,
  OwnerView,
  Placement,
  Rules,
  Shot,
} from '../types.js';
import { movesAt, weaponsPart } from './moves.js';
import { sonarFindings } from './sonar.js';

/** One square of a view. */
export type Square = {
  readonly at: Coord;
  /** What a shot found here, or null if none was fired. Every square of a sunk ship is 'sunk'. */
  readonly result: Shot['result'] | null;
  /** The ship here, if the view shows one. */
  readonly ship: Required<Placement> | null;
  /** The ship that a hit here named, under rules that name it. */
  readonly struck?: Shot['struck'];
  /** Present on an island. */
  readonly land?: true;
  /** On an untried square: whether it is part of a contact that has yet to be hit, or the sonar found it empty. */
  readonly sonar?: 'contact' | 'empty';
};

/** The ships that the shots have sunk, in the order they went down. */
export function sunkShips(shots: readonly Shot[]): Required<Placement>[] {
  return shots.filter((shot) => shot.ship).map((shot) => shot.ship!);
}

/** Whether two ships have one name and length. Views may have been through JSON, so identity will not do. */
export function areAlike(a: FleetShip, b: FleetShip): boolean {
  return a.length === b.length && a.name === b.name;
}

/** The opponent's view after shots that a board has answered. Made from these alone, it can hold no secret. */
export function viewAfter(rules: Rules, shots: readonly Shot[], moves?: readonly MoveMade[]): OpponentView {
  const afloat = [...rules.fleet];
  for (const sunk of sunkShips(shots)) {
    const index = afloat.findIndex((ship) => areAlike(ship, sunk));
    if (index < 0)
      throw new BattleshipsError('no-such-ship', `No ${sunk.name} of length ${sunk.length} is afloat.`);
    afloat.splice(index, 1);
  }
  return Object.freeze({
    kind: 'opponent',
    rules,
    shots: Object.freeze([...shots]),
    afloat: Object.freeze(afloat),
    ...(rules.weapons && weaponsPart(rules, movesAt({ shots, moves }))),
  });
}

/** The opponent's view after moves, which may have used weapons. */
export function viewAfterMoves(rules: Rules, moves: readonly MoveMade[]): OpponentView {
  return viewAfter(
    rules,
    moves.flatMap(({ shots }) => shots),
    moves,
  );
}

/** The owner's view of a board: what the opponent sees, and the ships. */
export function withShips(
  { rules, shots, moves, pings }: OpponentView,
  ships: OwnerView['ships'],
): OwnerView {
  return Object.freeze({
    kind: 'owner',
    rules,
    shots,
    ships: Object.freeze(ships),
    ...(moves && { moves, pings }),
  });
}

/** For each ship of a fleet, whether it is afloat. Of like ships, the first are taken to have sunk. */
export function whichAreAfloat(fleet: Rules['fleet'], afloat: Rules['fleet']): boolean[] {
  const countLike = (ship: FleetShip, among: Rules['fleet']): number =>
    among.filter((other) => areAlike(ship, other)).length;
  return fleet.map((ship, i) => countLike(ship, fleet.slice(i)) <= countLike(ship, afloat));
}

function checkView(view: OwnerView | OpponentView): void {
  if (!view?.rules || !Array.isArray(view.shots))
    badInput('This is not a view: get one from opponentView(), ownerView() or opponentViewOf().');
}

/** The squares of water that are neither fired at nor pending, row by row. */
export function untriedSquares(view: OwnerView | OpponentView): Coord[] {
  checkView(view);
  const { rules, shots } = view;
  const fired = new Uint8Array(rules.rows * rules.cols);
  for (const { at } of shots) fired[indexOf(at, rules)] = 1;
  for (const at of (view as OpponentView).pending ?? []) fired[indexOf(at, rules)] = 1;
  for (const at of rules.islands ?? []) fired[indexOf(at, rules)] = 1;
  return allCoords(rules).filter((_, square) => !fired[square]);
}

/** The ships that a view shows: all of the owner's, or those the opponent has sunk. */
export function visibleShips(view: OwnerView | OpponentView): readonly Required<Placement>[] {
  return view.kind === 'owner' ? view.ships : sunkShips(view.shots);
}

/** What a view shows on each square, row by row. */
export function squaresOf(view: OwnerView | OpponentView): Square[] {
  checkView(view);
  const { rules, shots } = view;
  const results = new Map<number, Shot['result']>();
  const ships = new Map<number, Required<Placement>>();
  const named = new Map<number, Shot['struck']>();
  for (const { at, result, ship, struck } of shots) {
    if (struck) named.set(indexOf(at, rules), struck);
    for (const cell of ship ? cellsOf(ship) : [at]) results.set(indexOf(cell, rules), result);
  }
  for (const ship of visibleShips(view)) {
    for (const cell of cellsOf(ship)) ships.set(indexOf(cell, rules), ship);
  }
  const land = new Set(rules.islands?.map((at) => indexOf(at, rules)));
  const { empty, contacts } = sonarFindings(view);
  const heard = new Map<number, Square['sonar']>([
    ...contacts.flat().map((square) => [square, 'contact'] as const),
    ...[...empty].map((square) => [square, 'empty'] as const),
  ]);
  return allCoords(rules).map((at, i) => ({
    at,
    result: results.get(i) ?? null,
    ship: ships.get(i) ?? null,
    ...(named.has(i) && { struck: named.get(i) }),
    ...(land.has(i) && { land: true as const }),
    ...(heard.has(i) && { sonar: heard.get(i) }),
  }));
}

/** Cuts a list of a grid's squares into its rows. */
export function inRows<T>(squares: readonly T[], cols: number): T[][] {
  return Array.from({ length: squares.length / cols }, (_, row) =>
    squares.slice(row * cols, (row + 1) * cols),
  );
}

/** For each ship of a fleet, the hits that have named it while it is afloat. Like ships take theirs in turn. */
export function namedDamage(fleet: Rules['fleet'], afloat: Rules['fleet'], shots: readonly Shot[]): number[] {
  const hits = shots.flatMap(({ struck }) => struck ?? []);
  return whichAreAfloat(fleet, afloat).map((isAfloat, i) => {
    const ship = fleet[i]!;
    const borne = Math.min(ship.length - Number(isAfloat), hits.filter((hit) => areAlike(hit, ship)).length);
    for (let taken = 0; taken < borne; taken++)
      hits.splice(
        hits.findIndex((hit) => areAlike(hit, ship)),
        1,
      );
    return isAfloat ? borne : 0;
  });
}
