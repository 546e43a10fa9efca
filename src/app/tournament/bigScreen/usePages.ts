import { useEffect, useState } from 'react';
import type { TournamentView } from '../../../live/tournaments/view.js';

/** Long enough to find one's name from the back of a room. */
const PAGE_MS = 8000;

/** One page of a list, which begins at the position `from` of the `total`. */
export type ListPage<Item> = { items: readonly Item[]; from: number; total: number };

/** What a part of the big screen that has pages takes. */
export type PagedProps = { view: TournamentView; turns: number };

/** How many times the page has been turned. It is turned every few seconds, unless it is paused. */
export function usePageTurns(isPaused: boolean): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    if (isPaused) return;
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [isPaused]);
  return turns;
}

/** The page on show after so many turns. The first follows the last. */
export function pageOf<Item>(all: readonly Item[], size: number, turns: number): ListPage<Item> {
  const from = (turns % Math.max(1, Math.ceil(all.length / size))) * size;
  return { items: all.slice(from, from + size), from, total: all.length };
}
