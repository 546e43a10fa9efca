import { useRef, type DOMAttributes, type PointerEvent, type SyntheticEvent } from 'react';
import { sameCoord } from '../../domain/coords.js';
import type { Coord } from '../../domain/types.js';
import { squareNearest, type GridShape } from './geometry.js';

/** A drag from one square to another: any number of 'move's, then a 'drop' or a 'cancel'. */
export type Drag = { readonly phase: 'move' | 'drop' | 'cancel'; readonly from: Coord; readonly to: Coord };

type Handlers = {
  canDrag(at: Coord): boolean;
  onClick(at: Coord, byTouch: boolean): void;
  onHover?(at: Coord | null): void;
  onDrag?(drag: Drag): void;
};

const cellOf = (event: SyntheticEvent): HTMLElement | null => (event.target as Element).closest('[data-row]');

/** The square on which an event happened. A header is row or column -1. */
export function coordOf(event: SyntheticEvent): Coord | null {
  const cell = cellOf(event);
  return cell && { row: Number(cell.dataset.row), col: Number(cell.dataset.col) };
}

/** Mouse, pen and touch for a grid. A shot waits for `click`, which the browser withholds after a swipe. */
export function useGridPointer(
  size: GridShape,
  { canDrag, onClick, onHover, onDrag }: Handlers,
): DOMAttributes<HTMLElement> {
  const press = useRef({ byTouch: false, dragged: false });
  const drag = useRef<{ pointerId: number; from: Coord; to: Coord } | null>(null);
  const lastClicked = useRef<Coord | null>(null);

  function endDrag(event: PointerEvent, phase: 'drop' | 'cancel'): void {
    if (drag.current?.pointerId !== event.pointerId) return;
    const { from, to } = drag.current;
    drag.current = null;
    if (press.current.dragged) onDrag?.({ phase, from, to });
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0 || (drag.current && !event.isPrimary)) return;
      press.current = { byTouch: event.pointerType === 'touch', dragged: false };
      const from = coordOf(event);
      drag.current = from && canDrag(from) ? { pointerId: event.pointerId, from, to: from } : null;
      if (drag.current) cellOf(event)!.setPointerCapture?.(event.pointerId);
    },
    onPointerMove(event) {
      if (drag.current?.pointerId !== event.pointerId) return;
      const to = squareNearest(event, event.currentTarget, size);
      if (sameCoord(to, drag.current.to)) return;
      drag.current.to = to;
      press.current.dragged = true;
      onDrag?.({ phase: 'move', from: drag.current.from, to });
    },
    onPointerUp: (event) => endDrag(event, 'drop'),
    onPointerCancel: (event) => endDrag(event, 'cancel'),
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
      // Half of a double click that began on whatever stood here before.
      const isStray = event.detail === 2 && !byTouch && !lastClicked.current;
      lastClicked.current = at;
      if (!isStray) onClick(at, byTouch && event.detail > 0);
    },
  };
}
