import type { Coord } from '../domain/types.js';
import { geometryOf, type GridShape } from '../react/grid/geometry.js';
import { squareIn } from '../react/grid/Cell.js';
import {
  forwardRef,
  type ComponentPropsWithoutRef,
  type CSSProperties,
  type ForwardRefExoticComponent,
  type RefAttributes,
} from 'react';
import { css, styled, type RuleSet } from 'styled-components';

/** Sizes the element round a `Board`. It needs the variables of `frameMeasures`. */
export const frameLook: RuleSet = css`
  --battleships-min-square: var(--least-square, 24px);
  --fitted: calc(var(--room) * var(--aspect));
  --least: calc(var(--across) * var(--battleships-min-square));
  /* Nothing while the board fits, and room for a scrollbar as soon as it does not. */
  --scrollbar: clamp(0px, (var(--least) - var(--fitted)) * 1000, 16px);
  width: min(100%, max(var(--fitted), var(--least) + var(--scrollbar)));
  position: relative;
  margin-inline: auto;

  & > :first-child {
    max-height: calc(var(--room) + 2px);
  }

  /* A shade on each edge that the board runs on past, as scrollbars are often hidden. */
  &::after {
    content: var(--shade, '');
    position: absolute;
    inset: 0;
    background:
      linear-gradient(90deg, transparent, var(--soft)) right / clamp(0px, (var(--least) - 100%) * 1000, 16px)
        100% no-repeat,
      linear-gradient(transparent, var(--soft)) bottom / 100% var(--scrollbar) no-repeat;
    opacity: 0.5;
    pointer-events: none;
  }
`;

const Frame = styled.div`
  ${frameLook}
`;

/** What `frameLook` must know of a grid. */
export function frameMeasures(size: GridShape): CSSProperties {
  const { width, height } = geometryOf(size);
  // A grid this small never scrolls, and is quicker to paint without what scrolling needs.
  const unscrolled = Math.max(size.rows, size.cols) <= 10 && {
    '--_headers': 'static',
    '--battleships-paper': 'transparent',
    '--shade': 'none',
  };
  return { '--aspect': width / height, '--across': width / 100, ...unscrolled } as CSSProperties;
}

type BoardFrameProps = { size: GridShape } & ComponentPropsWithoutRef<'div'>;

/** Makes a board as large as fits the height `--room`. Rather than shrink its squares too far, it scrolls. */
export const BoardFrame: ForwardRefExoticComponent<BoardFrameProps & RefAttributes<HTMLDivElement>> =
  forwardRef(function BoardFrame({ size, ...rest }: BoardFrameProps, ref) {
    return <Frame {...rest} ref={ref} style={frameMeasures(size)} />;
  });

/** Long enough for a screen reader to be told of the grid and of its square apart. */
const STEP_MS = 300;

/**
 * Gives the focus to a board's current square. If the control that had the focus has gone, the grid takes it for a
 * moment first. Orca passes over the first focus after such a loss: it would say nothing, and keep the arrow keys.
 */
export function focusBoard(frame: Element | null): void {
  const grid = frame?.querySelector<HTMLElement>('[role="grid"]');
  if (!grid) return;
  const square = (): HTMLElement | null => grid.querySelector('[tabindex="0"]');
  const focusSquare = (): void => square()?.focus({ preventScroll: true });
  const isOnGrid = (): boolean => (grid.getRootNode() as Document | ShadowRoot).activeElement === grid;
  if (isOnGrid()) return;
  if (document.activeElement !== document.body) return focusSquare();

  // A key ends the wait, and an arrow still moves. Enter does not fire: it may be the rest of a double press.
  function goOn(event?: KeyboardEvent): void {
    const wasOnGrid = isOnGrid();
    if (wasOnGrid) focusSquare();
    grid!.removeAttribute('tabindex');
    if (!wasOnGrid || !event?.key.startsWith('Arrow')) return;
    event.preventDefault();
    square()?.dispatchEvent(new KeyboardEvent('keydown', { key: event.key, bubbles: true }));
  }
  grid.tabIndex = -1;
  grid.focus({ preventScroll: true });
  grid.addEventListener('keydown', goOn, { once: true });
  requestAnimationFrame(() => setTimeout(() => goOn(), STEP_MS));
}

/** Brings a square to the middle of a board that scrolls. The page stays where it is. */
export function centreOn(frame: HTMLElement | null, at: Coord): void {
  const square = squareIn(frame, at)?.getBoundingClientRect();
  if (!frame || !square) return;
  const { x, y, width, height } = frame.getBoundingClientRect();
  frame.firstElementChild!.scrollBy(square.x - x - width / 2, square.y - y - height / 2);
}
