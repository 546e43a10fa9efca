import { useSyncExternalStore } from 'react';

const NARROW = '(max-width: 899px)';
const SHORT = '(max-height: 559px)';
const WIDE = '(min-aspect-ratio: 5/4)';

/** Phones either way up, upright tablets, and zoomed or small windows. It is a list of queries, so do not add `and` or `not`. */
export const COMPACT: string = `${NARROW}, ${SHORT}`;
/** A compact screen on its side. */
export const COMPACT_WIDE: string = `${NARROW} and ${WIDE}, ${SHORT} and ${WIDE}`;
/** The smallest phones, upright. A board is at its least there, so all else must give way. */
export const CRAMPED: string = '(max-width: 479px) and (max-height: 620px) and (orientation: portrait)';
/** A phone on its side. */
export const LOW: string = '(max-height: 399px)';

const query = matchMedia(COMPACT);

function subscribe(listener: () => void): () => void {
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

/** Whether the screen is compact. */
export function useCompact(): boolean {
  return useSyncExternalStore(subscribe, () => query.matches);
}
