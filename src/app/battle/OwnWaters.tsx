import { formatCoord, type Coord, type FoundShip, type OwnerView } from 'battleships';
import { Board } from 'battleships/react';
import type { ReactElement } from 'react';
import { BoardFrame } from '../ui/BoardFrame.js';
import { SUSPECTED } from '../ui/overlays.js';

type OwnWatersProps = { view: OwnerView; foundShips?: readonly FoundShip[] };

/** The player's own grid, with the squares that the computer has in mind if it is to show them. */
export function OwnWaters({ view, foundShips = [] }: OwnWatersProps): ReactElement {
  const marks = foundShips
    .flatMap((ship) => (ship.shipSunk ? [] : ship.neighbors))
    .filter((neighbor) => !neighbor.tried)
    .map((neighbor) => neighbor.mark.toUpperCase());
  const isSuspected = (at: Coord): boolean => marks.includes(formatCoord(at));
  return (
    <BoardFrame size={view.rules}>
      <Board
        view={view}
        label="Your fleet"
        renderCell={({ at }) => isSuspected(at) && SUSPECTED}
        labels={{ cell: ({ at }, name) => (isSuspected(at) ? `${name}, in their sights` : name) }}
      />
    </BoardFrame>
  );
}
