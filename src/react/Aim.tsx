import { useSyncExternalStore, type ReactNode } from 'react';
import { reachOf } from '../domain/rules/weapons.js';
import { Listeners } from '../domain/support/Listeners.js';
import type { Coord, Move, OpponentView, OwnerView } from '../domain/types.js';
import { Reach } from './art/Reach.js';
import { orUsual, type BoardSkin } from './skin.js';

/** The square that is hovered or focused. It is not the board's state, or each change would render every square. */
export class PointedSquare {
  at: Coord | null = null;
  readonly #listeners = new Listeners();
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  moveTo(at: Coord | null): void {
    this.at = at;
    this.#listeners.notify();
  }
}

type AimProps = {
  view: OwnerView | OpponentView;
  reach: Move | ((at: Coord) => Move | undefined);
  pointed: PointedSquare;
  skin: BoardSkin;
};

/** Shows the reach of a move, or of the move that a function gives for the square pointed at. */
export function Aim({ view, reach, pointed, skin }: AimProps): ReactNode {
  const square = (): Coord | null => pointed.at;
  const at = useSyncExternalStore(pointed.subscribe, square, square);
  const move = typeof reach === 'function' ? at && reach(at) : reach;
  return move && orUsual(skin.renderReach?.(move, reachOf(view, move)), <Reach view={view} move={move} />);
}
