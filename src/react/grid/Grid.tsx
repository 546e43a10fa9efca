import {
  forwardRef,
  useRef,
  type CSSProperties,
  type ForwardRefExoticComponent,
  type KeyboardEvent,
  type ReactNode,
  type RefAttributes,
} from 'react';
import { indexOf, isOnGrid } from '../../domain/grid/coords.js';
import type { Coord } from '../../domain/types.js';
import { inRows } from '../../domain/views/views.js';
import { Frame, Sea } from '../art/Chart.js';
import { orUsual, type BoardSkin } from '../skin.js';
import { Cell, squareIn, type GridCell } from './Cell.js';
import { geometryOf, isFarOutside, type GridShape } from './geometry.js';
import { afterKey } from './keys.js';
import { Scroller, Sheet } from './styles.js';
import { coordOf, useGridPointer, type Drag } from './useGridPointer.js';
import { useTabStop } from './useTabStop.js';

type GridProps = GridShape & {
  label: string;
  /** Names the column of row headers. */
  corner: string;
  rowHeaders: readonly GridCell[];
  colHeaders: readonly GridCell[];
  /** Row by row. */
  squares: readonly GridCell[];
  skin?: Pick<BoardSkin, 'renderSea' | 'renderFrame'>;
  /** SVG drawn on the water, under the squares, 100 units to a square. */
  art?: ReactNode;
  /** The same, drawn over the squares. */
  artAbove?: ReactNode;
  /** Laid over the squares. */
  children?: ReactNode;
  /** Lets headers be focused and selected, as row or column -1. */
  selectableHeaders?: boolean;
  onSelect?(at: Coord, byTouch: boolean): void;
  onHover?(at: Coord | null): void;
  onDrag?(drag: Drag): void;
  /** Cancels a drag that is let go far outside, rather than dropping it at the edge. */
  cancelsOutside?: boolean;
  className?: string;
  style?: CSSProperties;
};

/** The grid inside `Board` and the puzzle's board. It owns the ARIA roles, the focus and the pointer. */
export const Grid: ForwardRefExoticComponent<GridProps & RefAttributes<HTMLDivElement>> = forwardRef(
  function Grid(props: GridProps, ref) {
    const { rows, cols, squares, rowHeaders, colHeaders, selectableHeaders, onSelect, onHover, onDrag } =
      props;
    const size = { rows, cols, legend: props.legend };
    const { frame, rim, gutter, margin, width, height } = geometryOf(size);
    const grid = useRef<HTMLDivElement>(null);
    const moveTabStop = useTabStop(grid, size);

    const isFocusable = (at: Coord): boolean => isOnGrid(at, size) || !!selectableHeaders;
    const cellAt = (at: Coord): GridCell =>
      (at.row < 0 ? colHeaders[at.col] : at.col < 0 ? rowHeaders[at.row] : squares[indexOf(at, size)])!;
    const isSelectable = (at: Coord): boolean => !!onSelect && isFocusable(at) && !cellAt(at).disabled;
    const select = (at: Coord, byTouch: boolean): void => {
      if (isSelectable(at)) onSelect!(at, byTouch);
    };
    const hover = (at: Coord | null): void => onHover?.(at && isOnGrid(at, size) ? at : null);
    const pointer = useGridPointer({
      canDrag: (at) => !!cellAt(at).draggable,
      onClick: select,
      onHover: hover,
      onDrag,
      isTooFar: (event) => !!props.cancelsOutside && isFarOutside(event, event.currentTarget),
    });

    function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
      const from = coordOf(event);
      if (!from || event.altKey) return;
      const to = afterKey(event, from, size, selectableHeaders ? -1 : 0);
      const selects = event.key === 'Enter' || event.key === ' ';
      if (to || selects) event.preventDefault();
      if (to) squareIn(grid.current, to)?.focus();
      if (selects && !event.repeat) select(from, false);
    }

    const draw = (row: number, col: number): ReactNode => {
      const at = { row, col };
      const tabIndex = isFocusable(at) ? (row === 0 && col === 0 ? 0 : -1) : undefined;
      return (
        <Cell
          key={col}
          row={row}
          col={col}
          cell={cellAt(at)}
          tabIndex={tabIndex}
          selectable={isSelectable(at)}
        />
      );
    };
    const viewBox = `${-gutter} ${-gutter} ${width} ${height}`;
    const measures = {
      '--_rows': rows,
      '--_cols': cols,
      '--_gutter': gutter,
      '--_rim': rim,
      '--_margin': margin,
      '--_width': width,
      '--_height': height,
    };

    return (
      <Scroller ref={ref} className={props.className} style={props.style}>
        <svg aria-hidden="true" />
        <Sheet style={measures as CSSProperties}>
          <svg viewBox={viewBox} aria-hidden="true">
            {orUsual(props.skin?.renderSea?.({ rows, cols }), <Sea rows={rows} cols={cols} />)}
            {orUsual(
              props.skin?.renderFrame?.({ rows, cols }, frame),
              <Frame rows={rows} cols={cols} thickness={frame} />,
            )}
            {props.art}
          </svg>
          {/* eslint-disable-next-line jsx-a11y/interactive-supports-focus -- its cells take the focus */}
          <div
            ref={grid}
            role="grid"
            aria-label={props.label}
            {...pointer}
            onKeyDown={onKeyDown}
            onFocus={(event) => {
              const at = coordOf(event);
              if (at) moveTabStop(at);
              hover(at);
            }}
            onBlur={(event) => event.currentTarget.contains(event.relatedTarget) || hover(null)}
          >
            <div role="row">
              <div role="columnheader">{props.corner}</div>
              {colHeaders.map((_, col) => draw(-1, col))}
            </div>
            {inRows(squares, cols).map((line, row) => (
              <div role="row" key={row}>
                {draw(row, -1)}
                {line.map((_, col) => draw(row, col))}
              </div>
            ))}
          </div>
          {props.artAbove && (
            <svg viewBox={viewBox} aria-hidden="true">
              {props.artAbove}
            </svg>
          )}
          {props.children}
        </Sheet>
      </Scroller>
    );
  },
);
