import { useRef } from 'react';
import { stepsBetween } from '../domain/grid/coords.js';
import { covers, heldAt } from '../domain/grid/placements.js';
import type { Coord, OpponentView, OwnerView, Placement } from '../domain/types.js';
import { visibleShips } from '../domain/views/views.js';
import type { Drag } from './grid/useGridPointer.js';

/** A ship being dragged by one of its squares: any number of 'move's, then a 'drop' or a 'cancel'. */
export type ShipDrag = {
  readonly phase: 'move' | 'drop' | 'cancel';
  /** The ship, where it lies now. */
  readonly ship: Required<Placement>;
  /** The square that was pressed. */
  readonly from: Coord;
  /** The square now nearest the pointer. */
  readonly to: Coord;
  /** Where the ship would lie if it were dropped now, kept on the grid. `moveShip` takes it. */
  readonly placement: Required<Placement>;
};

/** Turns a grid's drags into a ship's. It keeps hold of the ship by its place in the fleet, as the host may move it. */
export function useShipDrag(
  view: OwnerView | OpponentView,
  disabled: boolean,
  onShipDrag?: (drag: ShipDrag) => void,
): (drag: Drag) => void {
  const held = useRef<{ index: number; among: number; grip: number; ship: Required<Placement> } | null>(null);
  return (drag) => {
    const ships = visibleShips(view);
    const index = held.current?.index ?? ships.findIndex((ship) => covers(ship, drag.from));
    const among = held.current?.among ?? ships.length;
    // Once a ship has been added or removed, places in the fleet no longer say which is which.
    const current = ships.length === among ? ships[index] : undefined;
    const ship = current ?? held.current?.ship;
    if (!ship) return;
    const grip = held.current?.grip ?? stepsBetween(ship.at, drag.from);
    held.current = drag.phase === 'move' ? { index, among, grip, ship } : null;
    const placement = heldAt(ship, grip, drag.to, view.rules);
    if (current && !disabled) onShipDrag?.({ ...drag, ship, placement });
    else if (drag.phase !== 'move') onShipDrag?.({ ...drag, ship, placement, phase: 'cancel' });
  };
}
