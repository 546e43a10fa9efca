import { allCoords, indexOf } from './coords.js';
import { cellsOf } from './placements.js';
import type { Coord, OpponentView, OwnerView, Placement, Rules, Shot } from './types.js';

/** One square of a view. */
export type Square = {
  readonly at: Coord;
  /** What a shot found here, or null if none was fired. Every square of a sunk ship is 'sunk'. */
  readonly result: Shot['result'] | null;
  /** The ship here, if the view shows one. */
  readonly ship: Required<Placement> | null;
};

/** The ships that the shots have sunk, in the order they went down. */
export function sunkShips(shots: readonly Shot[]): Required<Placement>[] {
  return shots.filter((shot) => shot.ship).map((shot) => shot.ship!);
}

/** The opponent's view. It is made from the rules and the shots alone, so it can hold no secret. */
export function opponentViewOf(rules: Rules, shots: readonly Shot[]): OpponentView {
  const afloat = [...rules.fleet];
  for (const { length, name } of sunkShips(shots)) {
    afloat.splice(
      afloat.findIndex((ship) => ship.length === length && ship.name === name),
      1,
    );
  }
  return Object.freeze({
    kind: 'opponent',
    rules,
    shots: Object.freeze([...shots]),
    afloat: Object.freeze(afloat),
  });
}

/** The ships that a view shows: all of the owner's, or those the opponent has sunk. */
export function visibleShips(view: OwnerView | OpponentView): readonly Required<Placement>[] {
  return view.kind === 'owner' ? view.ships : sunkShips(view.shots);
}

/** What a view shows on each square, row by row. */
export function squaresOf(view: OwnerView | OpponentView): Square[] {
  const { rules, shots } = view;
  const results = new Map<number, Shot['result']>();
  const ships = new Map<number, Required<Placement>>();
  for (const { at, result, ship } of shots) {
    for (const cell of ship ? cellsOf(ship) : [at]) results.set(indexOf(cell, rules), result);
  }
  for (const ship of visibleShips(view)) {
    for (const cell of cellsOf(ship)) ships.set(indexOf(cell, rules), ship);
  }
  return allCoords(rules).map((at, i) => ({
    at,
    result: results.get(i) ?? null,
    ship: ships.get(i) ?? null,
  }));
}

/** Cuts a list of a grid's squares into its rows. */
export function inRows<T>(squares: readonly T[], cols: number): T[][] {
  return Array.from({ length: squares.length / cols }, (_, row) =>
    squares.slice(row * cols, (row + 1) * cols),
  );
}
