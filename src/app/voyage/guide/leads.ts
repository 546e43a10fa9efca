import type { Coord, OpponentView } from 'battleships';
import { coordAt } from '../../../domain/grid/coords.js';
import {
  placementsWithRoom,
  squaresWithRoom,
  targetStateOf,
  WOUND,
} from '../../../domain/views/targetState.js';

/** Why some squares are worth a shot: they are next to a hit, at the end of a line of hits, or on the chessboard. */
export type Reason = 'beside' | 'line' | 'chessboard';

/** A square that is worth a shot, and the hit next to it that says so, if there is one. */
export type Lead = { readonly at: Coord; readonly from?: Coord };

/** Where a beginner should fire next, and why. It knows only what the player does. */
export function leadsIn(view: OpponentView): { reason: Reason; leads: Lead[] } {
  const state = targetStateOf(view);
  const coordOf = (square: number): Coord => coordAt(square, view.rules);
  if (state.wounds.length === 0) {
    const leads = squaresWithRoom(state).map((square) => ({ at: coordOf(square) }));
    return { reason: 'chessboard', leads: leads.filter(({ at }) => (at.row + at.col) % 2 === 0) };
  }

  // Follow the places for a ship that would explain the most hits.
  const isHit = (square?: number): square is number => square !== undefined && state.states[square] === WOUND;
  const hitsOn = (squares: readonly number[]): number => squares.filter(isHit).length;
  const places = placementsWithRoom(state).map(({ squares }) => squares);
  const most = Math.max(...places.map(hitsOn));
  const leads = new Map<number, Lead>();
  for (const squares of places.filter((place) => hitsOn(place) === most))
    for (const [i, square] of squares.entries()) {
      const from = [squares[i - 1], squares[i + 1]].find(isHit);
      if (!isHit(square) && from !== undefined)
        leads.set(square, { at: coordOf(square), from: coordOf(from) });
    }
  return {
    reason: most > 1 ? 'line' : 'beside',
    leads: [...leads].sort(([a], [b]) => a - b).map(([, lead]) => lead),
  };
}
