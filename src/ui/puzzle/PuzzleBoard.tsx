import { allCoords, formatCoord, indexOf, isOnGrid, sameCoord } from '../../domain/grid/coords.js';
import { cellsOf, covers } from '../../domain/grid/placements.js';
import { list } from '../../domain/support/phrase.js';
import type { Coord, Placement } from '../../domain/types.js';
import { t, useLanguage } from '../../languages/current.js';
import type { Hint } from '../../puzzle/advice.js';
import type { Mark } from '../../puzzle/pieces.js';
import { sizeOf } from '../../puzzle/puzzle.js';
import type { PuzzleSheet, SheetSnapshot } from '../../puzzle/PuzzleSheet.js';
import { lineLabel, type MarkedSquare, type TallyState } from '../../puzzle/readMarks.js';
import { Hull } from '../../react/art/Hull.js';
import type { GridCell } from '../../react/grid/Cell.js';
import { Grid } from '../../react/grid/Grid.js';
import { coordOf, type Drag } from '../../react/grid/useGridPointer.js';
import { isChord, shortcutKey } from '../../react/shortcutKey.js';
import { BoardFrame, centreOn } from '../BoardFrame.js';
import { HIGHLIGHTS, markFor } from './squareArt.js';
import { SQUARE_WORDS } from './squareWords.js';
import {
  memo,
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type NamedExoticComponent,
  type SyntheticEvent,
} from 'react';
import { styled } from 'styled-components';

const Frame = styled(BoardFrame)<{ $zoomed: boolean }>`
  --least-square: ${({ $zoomed }) => ($zoomed ? 36 : 0)}px;
  --_drag-cursor: pointer;

  /* A finger paints along a row, and scrolls the page up and down. */
  && [data-draggable] {
    touch-action: pan-y pinch-zoom;
  }
`;

/** A line's label, small and slanted, and its tally in a box. Both stay in view when the board scrolls. */
const Heading = styled.span`
  display: flex;
  align-items: center;
  justify-content: space-between;
  width: 100%;
  height: 100%;

  [role='columnheader'] > & {
    flex-direction: column;
  }

  i {
    color: var(--soft);
    font: italic 400 max(8px, 0.62em) / 1.1 serif;
    font-family: var(--serif);
  }

  b {
    min-width: 1.2em;
    padding: 0.08em;
    border-radius: 3px;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.95em;
    text-align: center;
    forced-color-adjust: none;
  }

  [data-state='met'],
  [data-state='cleared'],
  [data-state='hidden'] {
    background: none;
    color: var(--soft);
    font-weight: 400;
  }

  [data-state='met'] {
    text-decoration: line-through;
  }

  [data-state='exceeded'] {
    border-radius: 1em;
    background: var(--hit);
  }
`;

const KEYS: Record<string, Mark> = { s: 'ship', w: 'water', delete: 'unknown', backspace: 'unknown' };

/** The squares that a drag passes over: along its row or its column, whichever it went further in. */
function sweptBy({ from, to }: Drag): Placement {
  const isAcross = Math.abs(to.col - from.col) >= Math.abs(to.row - from.row);
  const axis = isAcross ? 'col' : 'row';
  const at = { ...from, [axis]: Math.min(from[axis], to[axis]) };
  return { length: Math.abs(to[axis] - from[axis]) + 1, at, direction: isAcross ? 'horizontal' : 'vertical' };
}

type PuzzleBoardProps = { sheet: PuzzleSheet; snapshot: SheetSnapshot; hint?: Hint; zoomed: boolean };

/** The puzzle's grid, with the tallies as its headers. */
export const PuzzleBoard: NamedExoticComponent<PuzzleBoardProps> = memo(function PuzzleBoard(
  props: PuzzleBoardProps,
) {
  useLanguage(); // it is memoised, so its parent's drawing would not reword it
  const { sheet, snapshot, hint, zoomed } = props;
  const { puzzle } = sheet;
  const size = { ...sizeOf(puzzle), legend: true };
  const { solved } = snapshot;
  // A boat's pointed hull would be mistaken for the end of a longer ship, so it keeps its round piece.
  const found = snapshot.found.filter(
    (ship) =>
      ship.length > 1 && (solved || !cellsOf(ship).some((at) => snapshot.pencilled[indexOf(at, size)])),
  );
  const [drag, setDrag] = useState<Drag | null>(null);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const first = hint && [...hint.wrong, ...hint.ships, ...hint.water][0];
    if (first) centreOn(frame.current, first);
  }, [hint]);
  const paintOf = ({ from }: Drag): Mark => (sheet.markAt(from) === 'ship' ? 'ship' : 'water');

  function squareCell(actual: MarkedSquare, index: number): GridCell {
    const { at, given, touching } = actual;
    const paint = drag && actual.mark === 'unknown' && covers(sweptBy(drag), at) ? paintOf(drag) : null;
    const square = paint ? { ...actual, mark: paint, piece: paint === 'water' ? paint : null } : actual;
    const among = (squares: readonly Coord[] = []): boolean => squares.some((other) => sameCoord(at, other));
    const role = among(hint?.wrong)
      ? 'wrong'
      : among(hint?.ships)
        ? 'ship'
        : among(hint?.water)
          ? 'water'
          : among(hint?.basis) && 'basis';
    const what = SQUARE_WORDS[square.piece ?? square.mark];
    const notes = [
      given && t('given // a square shown from the start'),
      snapshot.pencilled[index] && t('in pencil'),
      touching && t('touching another ship'),
      role === 'wrong' && t('wrong // a mark'),
      role === 'ship' && t('hinted ship'),
      role === 'water' && t('hinted water'),
    ];
    return {
      name: t(list('commas', [formatCoord(at), what, ...notes])),
      mark: markFor(
        square,
        found.some((ship) => covers(ship, at)),
        !solved && snapshot.pencilled[index]!,
      ),
      overlay: role && HIGHLIGHTS[role],
      disabled: given || solved,
      draggable: !solved && !zoomed, // zoomed in, a finger pans
    };
  }

  function tallyCell(axis: 'row' | 'col', line: number, tally: number | null, state: TallyState): GridCell {
    const label = lineLabel(axis, line);
    // A 0 is met from the start, yet is work to do until its line is filled. Struck through, it would look like θ.
    const isFilled =
      solved || snapshot.squares.every(({ at, mark }) => at[axis] !== line || mark !== 'unknown');
    const look = tally === 0 && state === 'met' ? (isFilled ? 'cleared' : 'short') : state;
    return {
      name: t(
        '{axis, select, row {Row} other {Column}} {line}, {state, select, hidden {tally hidden} met {tally {tally}, met} exceeded {tally {tally}, exceeded} other {tally {tally}}}',
        { axis, line: label, state, tally: tally ?? 0 },
      ),
      mark: (
        <Heading>
          <i>{label}</i>
          <b data-state={look}>{tally ?? '?'}</b>
        </Heading>
      ),
      disabled: solved,
    };
  }

  function onKeyDown(event: KeyboardEvent): void {
    const mark = KEYS[shortcutKey(event)];
    const at = coordOf(event);
    if (!mark || !at || !isOnGrid(at, size) || solved || isChord(event)) return;
    event.preventDefault();
    sheet.mark([at], mark);
  }

  function onContextMenu(event: SyntheticEvent): void {
    const at = coordOf(event);
    if (!at || !isOnGrid(at, size) || solved) return;
    event.preventDefault();
    sheet.cycle(at, true);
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
    <Frame ref={frame} size={size} $zoomed={zoomed} onKeyDown={onKeyDown} onContextMenu={onContextMenu}>
      <Grid
        {...size}
        label={t('Puzzle')}
        corner={t('Tallies // the numbers beside a puzzle')}
        selectableHeaders
        rowHeaders={puzzle.rowTallies.map((tally, row) => tallyCell('row', row, tally, snapshot.rows[row]!))}
        colHeaders={puzzle.colTallies.map((tally, col) => tallyCell('col', col, tally, snapshot.cols[col]!))}
        squares={snapshot.squares.map(squareCell)}
        art={found.map((ship) => (
          <Hull key={formatCoord(ship.at)} ship={ship} />
        ))}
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
});
