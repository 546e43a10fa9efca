import type { PlayerSnapshot } from 'battleships';
import { usePlayer } from 'battleships/react';
import type { Seat } from '../../../domain/internal.js';
import { subscribeAfterPaint } from '../../ui/afterPaint.js';

/** A seat's snapshot. After a press on a board, it follows once that square has been painted. */
export function useSeat(seat: Pick<Seat, 'getSnapshot' | 'subscribe'>): PlayerSnapshot {
  return usePlayer({ getSnapshot: seat.getSnapshot, subscribe: subscribeAfterPaint(seat) });
}
