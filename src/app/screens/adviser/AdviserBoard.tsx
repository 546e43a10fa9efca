import { formatCoord, type Coord, type OpponentView, type Square } from 'battleships';
import { Board } from 'battleships/react';
import { useMemo, type ReactElement } from 'react';
import type { Chances } from '../../../ai/internal.js';
import { crosswise, formatColumn, sameCoord } from '../../../domain/internal.js';
import { BoardFrame, RETICLE } from '../../../widgets/internal.js';
import { oddsOverlay } from '../../features/boards/odds.js';
import { SUSPECTED } from '../../features/boards/overlays.js';

const flip = ({ row, col }: Coord): Coord => ({ row: col, col: row });

/** The view mirrored in its diagonal, so that its letters run down the side and each square keeps its label. */
function flipped({ rules, shots, afloat }: OpponentView): OpponentView {
  return {
    kind: 'opponent',
    afloat,
    rules: { ...rules, rows: rules.cols, cols: rules.rows },
    shots: shots.map(({ at, ship, ...rest }) => ({
      ...rest,
      at: flip(at),
      ship: ship && { ...ship, at: flip(ship.at), direction: crosswise(ship.direction) },
    })),
  };
}

type AdviserBoardProps = {
  view: OpponentView;
  chances?: Chances;
  /** The square being entered, and any others that are advised. */
  chosen?: Coord;
  advised: readonly Coord[];
  lettersDown: boolean;
  onSelect(at: Coord): void;
};

/** The opponent's grid with its odds, either way round. */
export function AdviserBoard({
  view,
  chances,
  chosen,
  advised,
  lettersDown,
  onSelect,
}: AdviserBoardProps): ReactElement {
  const shown = useMemo(() => (lettersDown ? flipped(view) : view), [view, lettersDown]);
  const actual = (square: Square): Square => (lettersDown ? { ...square, at: flip(square.at) } : square);
  const odds = oddsOverlay(chances?.odds, view.rules, 'chance', chances?.rough);
  const isAdvised = ({ at }: Square): boolean => advised.some((other) => sameCoord(at, other));
  return (
    <BoardFrame size={shown.rules} data-focus-home>
      <Board
        view={shown}
        label="Enemy waters"
        onCellSelect={(at) => onSelect(lettersDown ? flip(at) : at)}
        renderCell={(square) => (
          <>
            {odds.dot(actual(square))}
            {sameCoord(actual(square).at, chosen) ? RETICLE : isAdvised(actual(square)) && SUSPECTED}
          </>
        )}
        labels={{
          ...(lettersDown && { row: formatColumn, column: (col: number) => String(col + 1) }),
          cell: (square, name) =>
            odds.name(actual(square), name.replace(/^\w+/, formatCoord(actual(square).at))) +
            (isAdvised(actual(square)) ? ', advised' : ''),
        }}
      />
    </BoardFrame>
  );
}
