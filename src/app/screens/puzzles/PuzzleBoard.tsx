import { formatCoord, type Coord, type Placement } from 'battleships';
import type { Piece } from 'battleships/puzzle';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { allCoords, covers, formatColumn, isOnGrid, sameCoord } from '../../../domain/internal.js';
import {
  sizeOf,
  type Hint,
  type Mark,
  type MarkedSquare,
  type PuzzleSheet,
  type SheetSnapshot,
  type TallyState,
} from '../../../puzzle/internal.js';
import { coordOf, Grid, Hull, SquareArt, type Drag, type GridCell } from '../../../react/internal.js';
import { BoardFrame, centreOn } from '../../features/boards/BoardFrame.js';
import { PieceShape } from '../../features/puzzles/PieceShape.js';

const Frame = styled(BoardFrame)<{ $zoomed: boolean }>`
  --least-square: ${({ $zoomed }) => ($zoomed ? 36 : 0)}px;
  --_drag-cursor: pointer;
`;

const Tally = styled.span`
  padding: 0.15em 0.25em;
  color: var(--ink);
  font-size: 1.25em;

  &[data-state='met'],
  &[data-state='hidden'] {
    color: var(--soft);
    font-weight: 400;
  }

  &[data-state='met'] {
    text-decoration: line-through;
  }

  &[data-state='exceeded'] {
    outline: 2px solid;
    border-radius: 1em;
    color: var(--hit);
  }
`;

const PIECE_WORDS: Record<Piece, string> = {
  water: 'water',
  single: 'one-square ship',
  top: 'top end',
  bottom: 'bottom end',
  left: 'left end',
  right: 'right end',
  middle: 'middle of a ship',
};

const KEYS: Record<string, Mark> = { s: 'ship', w: 'water', delete: 'unknown', backspace: 'unknown' };

const cachedMarks = new Map<string, ReactNode>();

/** A square's drawing, made once for each look so that the square is not drawn again. */
function markFor({ mark, piece, given, touching }: MarkedSquare, underHull: boolean): ReactNode {
  const key = String([mark, piece, given, touching, underHull]);
  if (!cachedMarks.has(key)) {
    const colour = touching ? 'var(--hit)' : piece === 'water' && !given ? 'var(--odds)' : 'var(--ink)';
    const art = (
      <SquareArt>
        {given && <path d="M-50-50h100v100h-100z" opacity={0.15} style={{ fill: 'var(--ink)' }} />}
        {given && <path d="M-50-50h24l-24 24z" style={{ fill: 'var(--ink)' }} />}
        <g style={{ color: colour }} opacity={piece === 'water' && !given ? 0.6 : 1}>
          {!underHull && <PieceShape piece={piece} />}
        </g>
        {touching && (
          <path
            d="M0-16v18m0 12v1"
            strokeWidth={8}
            strokeLinecap="round"
            style={{ stroke: 'var(--paper)' }}
          />
        )}
      </SquareArt>
    );
    cachedMarks.set(key, mark === 'unknown' && !piece ? null : art);
  }
  return cachedMarks.get(key);
}

function highlight(colour: string, fill: number, dashes?: string, extra = ''): ReactElement {
  return (
    <SquareArt>
      <path
        d={`M-45-45h90v90h-90z${extra}`}
        strokeWidth={7}
        fillOpacity={fill}
        strokeDasharray={dashes}
        style={{ fill: colour, stroke: colour }}
      />
    </SquareArt>
  );
}

const HIGHLIGHTS = {
  wrong: highlight('var(--hit)', 0.15, undefined, 'l90 90m0-90-90 90'),
  settled: highlight('var(--brass)', 0.35),
  basis: highlight('var(--odds)', 0.1, '7 11'),
};

/** The squares that a drag passes over: along its row or its column, whichever it went further in. */
function sweptBy({ from, to }: Drag): Placement {
  const isAcross = Math.abs(to.col - from.col) >= Math.abs(to.row - from.row);
  const axis = isAcross ? 'col' : 'row';
  const at = { ...from, [axis]: Math.min(from[axis], to[axis]) };
  return { length: Math.abs(to[axis] - from[axis]) + 1, at, direction: isAcross ? 'horizontal' : 'vertical' };
}

type PuzzleBoardProps = { sheet: PuzzleSheet; snapshot: SheetSnapshot; hint?: Hint; zoomed: boolean };

/** The puzzle's grid, with the tallies as its headers. */
export function PuzzleBoard({ sheet, snapshot, hint, zoomed }: PuzzleBoardProps): ReactElement {
  const { puzzle } = sheet;
  const size = { ...sizeOf(puzzle), legend: true };
  const { solved } = snapshot;
  // A boat's pointed hull would be mistaken for the end of a longer ship, so it keeps its round piece.
  const found = snapshot.found.filter((ship) => ship.length > 1);
  const [drag, setDrag] = useState<Drag | null>(null);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const first = hint && [...hint.wrong, ...hint.ships, ...hint.water][0];
    if (first) centreOn(frame.current, first);
  }, [hint]);
  const paintOf = ({ from }: Drag): Mark => (sheet.markAt(from) === 'ship' ? 'ship' : 'water');

  function squareCell(actual: MarkedSquare): GridCell {
    const { at, given, touching } = actual;
    const paint = drag && actual.mark === 'unknown' && covers(sweptBy(drag), at) ? paintOf(drag) : null;
    const square = paint ? { ...actual, mark: paint, piece: paint === 'water' ? paint : null } : actual;
    const among = (squares: readonly Coord[] = []): boolean => squares.some((other) => sameCoord(at, other));
    const role = among(hint?.wrong)
      ? 'wrong'
      : among(hint?.ships) || among(hint?.water)
        ? 'settled'
        : among(hint?.basis) && 'basis';
    const what = square.piece ? PIECE_WORDS[square.piece] : square.mark === 'ship' ? 'ship' : 'blank';
    const notes = [
      given && 'given',
      touching && 'touching another ship',
      role === 'wrong' && 'wrong',
      role === 'settled' && 'hinted',
    ];
    return {
      name: [formatCoord(at), what, ...notes].filter(Boolean).join(', '),
      mark: markFor(
        square,
        found.some((ship) => covers(ship, at)),
      ),
      overlay: role && HIGHLIGHTS[role],
      disabled: given || solved,
      draggable: !solved && !zoomed, // zoomed in, a finger pans
    };
  }

  const tallyCell = (line: string, tally: number | null, state: TallyState): GridCell => ({
    name: `${line}, ${tally === null ? 'tally hidden' : `tally ${tally}`}${state === 'met' || state === 'exceeded' ? `, ${state}` : ''}`,
    mark: <Tally data-state={state}>{tally ?? '?'}</Tally>,
    disabled: solved,
  });

  function onKeyDown(event: KeyboardEvent): void {
    const mark = KEYS[event.key.toLowerCase()];
    const at = coordOf(event);
    if (mark && at && isOnGrid(at, size) && !solved && !event.ctrlKey && !event.metaKey)
      sheet.mark([at], mark);
  }

  function onDrag(latest: Drag): void {
    setDrag(latest.phase === 'move' ? latest : null);
    if (latest.phase === 'drop')
      sheet.fill(
        allCoords(size).filter((at) => covers(sweptBy(latest), at)),
        paintOf(latest),
      );
  }

  return (
    <Frame ref={frame} size={size} $zoomed={zoomed} onKeyDown={onKeyDown}>
      <Grid
        {...size}
        label="Puzzle"
        corner="Tallies"
        selectableHeaders
        rowHeaders={puzzle.rowTallies.map((tally, row) =>
          tallyCell(`Row ${row + 1}`, tally, snapshot.rows[row]!),
        )}
        colHeaders={puzzle.colTallies.map((tally, col) =>
          tallyCell(`Column ${formatColumn(col)}`, tally, snapshot.cols[col]!),
        )}
        squares={snapshot.squares.map(squareCell)}
        art={
          <>
            {found.map((ship) => (
              <Hull key={formatCoord(ship.at)} ship={ship} />
            ))}
            <g
              textAnchor="middle"
              fontSize={Math.min(40, 14 + 1.7 * Math.max(size.rows, size.cols))}
              style={{ fill: 'var(--soft)' }}
            >
              {puzzle.rowTallies.map((_, row) => (
                <text key={row} x={size.cols * 100 + 42} y={row * 100 + 60}>
                  {row + 1}
                </text>
              ))}
              {puzzle.colTallies.map((_, col) => (
                <text key={col} x={col * 100 + 50} y={size.rows * 100 + 54}>
                  {formatColumn(col)}
                </text>
              ))}
            </g>
          </>
        }
        onSelect={(at) =>
          isOnGrid(at, size)
            ? sheet.cycle(at)
            : sheet.fill(
                allCoords(size).filter(({ row, col }) => row === at.row || col === at.col),
                'water',
              )
        }
        onDrag={onDrag}
      />
    </Frame>
  );
}
