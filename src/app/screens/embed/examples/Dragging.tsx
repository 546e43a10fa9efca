import { Gameboard, RULES, formatCoord, type Coord } from 'battleships';
import { Board, useGameboard, type ShipDrag } from 'battleships/react';
import { useState, type ReactElement } from 'react';

const board = new Gameboard(RULES.atlantic);
board.placeShips();

export function Dragging(): ReactElement {
  const [target, setTarget] = useState<{ at: Coord; fits: boolean } | null>(null);

  function onShipDrag({ phase, from, to, ship }: ShipDrag) {
    const at = {
      row: ship.at.row + to.row - from.row,
      col: ship.at.col + to.col - from.col,
    };
    const fits = board.isShipMovable(ship, at);
    setTarget(phase === 'move' ? { at, fits } : null);
    if (phase === 'drop' && fits) board.moveShip(ship, at);
  }

  return (
    <Board
      view={useGameboard(board, 'owner')}
      label="Harbour"
      style={{ maxWidth: 360 }}
      onShipDrag={onShipDrag}
      renderCell={({ at }) =>
        target && formatCoord(at) === formatCoord(target.at) && <b>{target.fits ? '✓' : '✕'}</b>
      }
    />
  );
}
