import { formatCoord, type Coord, type OpponentView, type Square } from 'battleships';
import { Board } from 'battleships/react';
import { useMemo, type ReactElement } from 'react';
import type { Chances } from '../../ai/odds/chances.js';
import { formatColumn, sameCoord } from '../../domain/grid/coords.js';
import { crosswise } from '../../domain/grid/placements.js';
import { list } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import { SquareArt } from '../../react/art/SquareArt.js';
import { RETICLE } from '../../ui/battle/overlays.js';
import { BoardFrame } from '../../ui/BoardFrame.js';
import { oddsOverlay } from '../games/battle/odds.js';

const frame = (colour: string, strokeWidth: number): ReactElement => (
  <SquareArt>
    <path
      d="M-42-42h84v84h-84z"
      strokeWidth={strokeWidth}
      fillOpacity={0.3}
      style={{ stroke: colour, fill: 'var(--brass)' }}
    />
  </SquareArt>
);

// An advised square already has a large dot of odds, so its mark is a frame round the dot, in another colour.
const ADVISED = frame('var(--brass)', 7);
const CHOSEN_AMONG_ADVISED = frame('var(--ink)', 14);

const flip = ({ row, col }: Coord): Coord => ({ row: col, col: row });

/** The view mirrored in its diagonal, so that its letters run down the side and each square keeps its label. */
function flipped({ rules, shots, afloat }: OpponentView): OpponentView {
  return {
    kind: 'opponent',
    afloat,
    rules: { ...rules, rows: rules.cols, cols: rules.rows, islands: rules.islands?.map(flip) },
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
  const hasOthers = advised.some((at) => !sameCoord(at, chosen));
  function renderCell(square: Square): ReactElement {
    const isChosen = sameCoord(square.at, chosen);
    return (
      <>
        {isChosen ? hasOthers && CHOSEN_AMONG_ADVISED : isAdvised(square) && ADVISED}
        {odds.dot(square)}
        {isChosen && RETICLE}
      </>
    );
  }
  return (
    <BoardFrame size={shown.rules} data-focus-home>
      <Board
        view={shown}
        label={t('Enemy waters')}
        onCellSelect={(at) => onSelect(lettersDown ? flip(at) : at)}
        renderCell={(square) => renderCell(actual(square))}
        labels={{
          ...(lettersDown && { row: formatColumn, column: (col: number) => String(col + 1) }),
          cell: (square, name) =>
            t(
              list('commas', [
                odds.name(actual(square), name.replace(/^\w+/, formatCoord(actual(square).at))),
                isAdvised(actual(square)) && t('advised // said of a square'),
              ]),
            ),
        }}
      />
    </BoardFrame>
  );
}
