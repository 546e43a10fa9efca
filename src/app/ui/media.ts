import { useSyncExternalStore } from 'react';

/** Phones, upright tablets, and zoomed or narrow windows. */
export const COMPACT = '(max-width: 899px)';
/** A compact screen on its side. */
export const COMPACT_WIDE: string = `${COMPACT} and (min-aspect-ratio: 5/4)`;

const query = matchMedia(COMPACT);

function subscribe(listener: () => void): () => void {
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

/** Whether the screen is compact. */
export function useCompact(): boolean {
  return useSyncExternalStore(subscribe, () => query.matches);
}
