'use client';

import {
  forwardRef,
  useContext,
  useMemo,
  useState,
  type CSSProperties,
  type ForwardRefExoticComponent,
  type ReactNode,
  type RefAttributes,
} from 'react';
import { indexOf, sameCoord } from '../domain/grid/coords.js';
import { phrase } from '../domain/support/phrase.js';
import type { Coord, Move, OpponentView, OwnerView } from '../domain/types.js';
import { squaresOf, visibleShips, type Square } from '../domain/views/views.js';
import { Aim, PointedSquare } from './Aim.js';
import { Hull, Sprite } from './art/Hull.js';
import { Islands } from './art/Islands.js';
import { Mark, shadeUnder } from './art/Mark.js';
import { Sinking } from './art/Sinking.js';
import { Soundings } from './art/Soundings.js';
import { Splash } from './art/Splash.js';
import { Strike } from './art/Strike.js';
import { Grid } from './grid/Grid.js';
import { HEADERS, nameOf, nameOfShip, type BoardLabels } from './labels.js';
import { orUsual, type BoardSkin } from './skin.js';
import { useLastMove } from './useLastMove.js';
import { useShipDrag, type ShipDrag } from './useShipDrag.js';
import { Wording } from './Wording.js';

/** What `Board` takes. */
export type BoardProps = BoardSkin & {
  /** What to draw. An opponent's view holds no ship afloat, so none can reach the page. */
  view: OwnerView | OpponentView;
  /** The grid's accessible name. */
  label: string;
  /** A square of water not yet fired at was chosen by click, tap, Enter or Space. */
  onCellSelect?: (at: Coord) => void;
  /** Takes taps in place of `onCellSelect`, so that a finger can aim before it fires. */
  onCellTap?: (at: Coord) => void;
  /** The mouse or the focus moved to a square, or (with null) left the board. */
  onCellHover?: (at: Coord | null) => void;
  /**
   * Shows what a move would reach. A function gives the move for the square that is hovered or focused.
   * While this is given any square can be selected, since a weapon may be centred on land or on a tried square.
   */
  reach?: Move | ((at: Coord) => Move | undefined);
  /** Lets the ships of an owner's view be dragged. The host moves them. */
  onShipDrag?: (drag: ShipDrag) => void;
  /** Stops selecting and dragging. The squares can still be focused and read. */
  disabled?: boolean;
  /** Draws over a square and its mark. An `svg` element is stretched to fill it. */
  renderCell?: (square: Square) => ReactNode;
  /** Rewords the headers and the names of squares. */
  labels?: Partial<BoardLabels>;
  className?: string;
  /** It may set CSS variables. */
  style?: CSSProperties | (CSSProperties & { [variable: `--${string}`]: string | number | undefined });
};

/** Draws one side's waters, and reports what is done to them. It keeps no game state and knows no rules. */
export const Board: ForwardRefExoticComponent<BoardProps & RefAttributes<HTMLDivElement>> = forwardRef(
  function Board(props: BoardProps, ref) {
    const { view, disabled, onCellSelect, onCellTap = onCellSelect, onShipDrag, renderCell, reach } = props;
    const { rows, cols, islands } = view.rules;
    const say = useContext(Wording);
    const labels = props.labels ?? {};
    const { row = HEADERS.row, column = HEADERS.column, corner = say(phrase('Row // of a grid')) } = labels;
    const blank = say(phrase('not fired at // said of a square'));
    const squares = useMemo(() => squaresOf(view), [view]);
    const { landings, isPlayed, strike, effect } = useLastMove(view, props);
    const isSunk = (at: Coord): boolean => view.shots.some((shot) => sameCoord(at, shot.ship?.at));
    const onDrag = useShipDrag(view, !!disabled, onShipDrag);
    const [pointed] = useState(() => new PointedSquare());
    const tried = squares
      .filter(({ result }) => result)
      .map((square) => {
        const ms = landings.find((shot) => sameCoord(square.at, shot.at))?.ms;
        return { square, ms, custom: props.renderMark?.(square, { latest: ms !== undefined }) };
      });
    const shaded = tried.filter(({ square, custom }) => square.result === 'sunk' && custom === undefined);
    const marks = tried.map(({ square: { at, result, ship, struck }, ms, custom }) => (
      <Mark
        key={indexOf(at, view.rules)}
        row={at.row}
        col={at.col}
        result={result!}
        name={struck && !ship ? nameOfShip(struck, say) : undefined}
        ms={ms}
        custom={custom}
      />
    ));
    const hulls = visibleShips(view).map((ship, i) => {
      const custom = props.renderShip?.(ship, { sunk: isSunk(ship.at) });
      if (custom !== undefined)
        return (
          <Sprite key={i} ship={ship}>
            {custom}
          </Sprite>
        );
      const landing = landings.find((shot) => sameCoord(ship.at, shot.ship?.at));
      return !landing || !isPlayed ? (
        <Hull key={i} ship={ship} sunk={isSunk(ship.at)} />
      ) : (
        <Sinking key={i} ship={ship} ms={landing.ms} inSight={view.kind === 'owner'} />
      );
    });

    return (
      <Grid
        ref={ref}
        className={props.className}
        style={props.style}
        label={props.label}
        rows={rows}
        cols={cols}
        corner={corner}
        rowHeaders={Array.from({ length: rows }, (_, i) => ({ mark: row(i) }))}
        colHeaders={Array.from({ length: cols }, (_, i) => ({ mark: column(i) }))}
        skin={props}
        art={
          <>
            {islands &&
              orUsual(props.renderLand?.(islands), <Islands rows={rows} cols={cols} islands={islands} />)}
            {shaded.length > 0 && shadeUnder(shaded.map(({ square }) => square.at))}
            {view.moves && <Soundings view={view} skin={props} />}
            {hulls}
            <g data-marks="">{marks}</g>
          </>
        }
        artAbove={
          (reach || strike || effect) && (
            <>
              {reach && <Aim view={view} reach={reach} pointed={pointed} skin={props} />}
              {strike && <Strike key={view.moves!.length} made={strike} waters={view.rules} />}
              {effect && <g key={(view.moves ?? view.shots).length}>{effect}</g>}
            </>
          )
        }
        squares={squares.map((square) => ({
          name: nameOf(square, labels, say, blank),
          overlay: renderCell?.(square),
          disabled: !!disabled || (!reach && !!(square.result ?? square.land)),
          draggable: !disabled && !!onShipDrag && !!square.ship && !square.result,
        }))}
        onSelect={onCellTap && ((at, byTouch) => (byTouch ? onCellTap : onCellSelect)?.(at))}
        onHover={(at) => {
          pointed.moveTo(at);
          props.onCellHover?.(at);
        }}
        onDrag={onDrag}
        cancelsOutside
      >
        {isPlayed && <Splash key={view.shots.length} landings={landings} />}
      </Grid>
    );
  },
);
