import { useEffect, useRef, type DOMAttributes, type PointerEvent, type SyntheticEvent } from 'react';
import { sameCoord } from '../../domain/grid/coords.js';
import type { Coord } from '../../domain/types.js';
import { keepFromDialogs } from './escape.js';
import { squareNearest } from './geometry.js';

/** A drag from one square to another: any number of 'move's, then a 'drop' or a 'cancel'. */
export type Drag = { readonly phase: 'move' | 'drop' | 'cancel'; readonly from: Coord; readonly to: Coord };

type Handlers = {
  canDrag(at: Coord): boolean;
  onClick(at: Coord, byTouch: boolean): void;
  onHover?(at: Coord | null): void;
  onDrag?(drag: Drag): void;
  /** Whether a release here cancels the drag. */
  isTooFar?(event: PointerEvent): boolean;
};

const cellOf = (event: SyntheticEvent): HTMLElement | null => (event.target as Element).closest('[data-row]');
const placeOf = ({ dataset }: HTMLElement): Coord => ({ row: Number(dataset.row), col: Number(dataset.col) });

/** The square on which an event happened. A header is row or column -1. */
export function coordOf(event: SyntheticEvent): Coord | null {
  const cell = cellOf(event);
  return cell && placeOf(cell);
}

/** A press that moves less than this is a tap, even if it slips over a square's edge. */
const SLIP_PX = 8;

type Held = { pointerId: number; x: number; y: number; from: Coord; to: Coord; stopListening(): void };

/** Mouse, pen and touch for a grid. A shot waits for `click`, which the browser withholds after a swipe. */
export function useGridPointer({
  canDrag,
  onClick,
  onHover,
  onDrag,
  isTooFar,
}: Handlers): DOMAttributes<HTMLElement> {
  const press = useRef({ byTouch: false, dragged: false });
  const drag = useRef<Held | null>(null);
  const lastClicked = useRef<Coord | null>(null);
  // Escape is heard outside React, and must reach the handler of the latest render.
  const latestOnDrag = useRef(onDrag);
  useEffect(() => void (latestOnDrag.current = onDrag));
  useEffect(() => () => drag.current?.stopListening(), []);

  function endDrag(phase: 'drop' | 'cancel'): void {
    if (!drag.current) return;
    const { from, to, stopListening } = drag.current;
    drag.current = null;
    stopListening();
    if (press.current.dragged) latestOnDrag.current?.({ phase, from, to });
  }

  function listenForEscape(page: Document): () => void {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'Escape') return;
      keepFromDialogs(event);
      endDrag('cancel');
    }
    page.addEventListener('keydown', onKeyDown, true);
    return () => page.removeEventListener('keydown', onKeyDown, true);
  }

  const isDragging = ({ pointerId }: PointerEvent): boolean => drag.current?.pointerId === pointerId;

  return {
    onPointerDown(event) {
      if (event.button !== 0 || (drag.current && !event.isPrimary)) return;
      endDrag('cancel'); // The last drag's release never arrived.
      press.current = { byTouch: event.pointerType === 'touch', dragged: false };
      const from = coordOf(event);
      if (!from || !canDrag(from)) return;
      const { pointerId, clientX: x, clientY: y } = event;
      const stopListening = listenForEscape(event.currentTarget.ownerDocument);
      drag.current = { pointerId, x, y, from, to: from, stopListening };
      cellOf(event)!.setPointerCapture(pointerId);
    },
    onPointerMove(event) {
      if (!drag.current || !isDragging(event)) return;
      const { x, y, from } = drag.current;
      if (!press.current.dragged && Math.hypot(event.clientX - x, event.clientY - y) < SLIP_PX) return;
      const to = placeOf(squareNearest(event, event.currentTarget));
      if (sameCoord(to, drag.current.to) && (press.current.dragged || !isTooFar?.(event))) return;
      drag.current.to = to;
      press.current.dragged = true;
      onDrag?.({ phase: 'move', from, to });
    },
    onPointerUp: (event) => isDragging(event) && endDrag(isTooFar?.(event) ? 'cancel' : 'drop'),
    onPointerCancel: (event) => isDragging(event) && endDrag('cancel'),
    onPointerOver(event) {
      if (event.pointerType !== 'touch' && !drag.current) onHover?.(coordOf(event));
    },
    onPointerLeave: () => onHover?.(null),
    onClick(event) {
      const { byTouch, dragged } = press.current;
      press.current = { byTouch: false, dragged: false };
      const at = coordOf(event);
      // A click with no detail comes from assistive technology or a script, not from the last press.
      if (!at || (dragged && event.detail > 0)) return;
      // Ignore the second click of a double click that began before this grid appeared.
      const isStray = event.detail === 2 && !byTouch && !lastClicked.current;
      lastClicked.current = at;
      if (!isStray) onClick(at, byTouch && event.detail > 0);
    },
  };
}
