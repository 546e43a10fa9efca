import type { Placement } from 'battleships';
import type { Piece, Puzzle } from 'battleships/puzzle';
import type { ReactElement } from 'react';
import { allCoords, indexOf } from '../../../domain/grid/coords.js';
import { pieceAlong, piecesOf } from '../../../puzzle/pieces.js';
import { sizeOf } from '../../../puzzle/puzzle.js';
import { PieceShape } from '../../../ui/puzzle/PieceShape.js';

const FLEET_SCALE = 0.55;

/** Each piece of the fleet, laid out in lines under a grid so many squares wide. */
function fleetPieces(fleet: Puzzle['fleet'], width: number): { x: number; y: number; piece: Piece }[] {
  let [x, y] = [0, 0];
  return fleet.flatMap((length) => {
    if (x + length > width / FLEET_SCALE) [x, y] = [0, y + 1];
    const ship: Placement = { length, at: { row: y, col: x }, direction: 'horizontal' };
    x += length + 0.4;
    return Array.from({ length }, (_, step) => ({ x: ship.at.col + step, y, piece: pieceAlong(ship, step) }));
  });
}

type PrintedPuzzleProps = { puzzle: Puzzle; label: string; solution?: readonly Placement[] };

/** A puzzle in plain black on white, with its fleet; or, given the solution, its answer. */
export function PrintedPuzzle({ puzzle, label, solution }: PrintedPuzzleProps): ReactElement {
  const size = sizeOf(puzzle);
  const [width, height] = [size.cols * 100, size.rows * 100];
  const pieces = solution && piecesOf(solution, size);
  const shown = pieces
    ? allCoords(size)
        .map((at) => ({ at, piece: pieces[indexOf(at, size)]! }))
        .filter(({ piece }) => piece !== 'water')
    : [...puzzle.givens, ...(puzzle.shipSquares ?? []).map((at) => ({ at, piece: null }))];
  const fleet = solution ? [] : fleetPieces(puzzle.fleet, size.cols);
  const below = solution ? 0 : 30 + (fleet.at(-1)!.y + 1) * 100 * FLEET_SCALE;
  const lines = [
    ...puzzle.rowTallies.map((_, row) => `M0 ${row * 100}h${width}`),
    ...puzzle.colTallies.map((_, col) => `M${col * 100} 0v${height}`),
  ];
  return (
    <svg
      role="img"
      direction="ltr"
      aria-label={label}
      viewBox={`-85 -85 ${width + 95} ${height + 95 + below}`}
      preserveAspectRatio="xMidYMin"
    >
      <path d={lines.join('')} stroke="black" strokeWidth={2} />
      <rect width={width} height={height} fill="none" stroke="black" strokeWidth={7} />
      <g fontSize={56} fontWeight={600} textAnchor="middle">
        {puzzle.rowTallies.map((tally, row) => (
          <text key={row} x={-45} y={row * 100 + 70}>
            {tally}
          </text>
        ))}
        {puzzle.colTallies.map((tally, col) => (
          <text key={col} x={col * 100 + 50} y={-26}>
            {tally}
          </text>
        ))}
      </g>
      {shown.map(({ at, piece }, i) => (
        <g key={i} transform={`translate(${at.col * 100 + 50} ${at.row * 100 + 50})`}>
          <PieceShape piece={piece} />
        </g>
      ))}
      {fleet.map(({ x, y, piece }, i) => (
        <g
          key={i}
          transform={`translate(0 ${height + 30}) scale(${FLEET_SCALE}) translate(${x * 100 + 50} ${y * 100 + 50})`}
        >
          <PieceShape piece={piece} />
        </g>
      ))}
    </svg>
  );
}
