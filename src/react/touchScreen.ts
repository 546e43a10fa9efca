import { useSyncExternalStore } from 'react';

// A host may test its page in jsdom, which has no `matchMedia`.
const coarsePointer = (): MediaQueryList | undefined => globalThis.matchMedia?.('(pointer: coarse)');

function subscribe(listener: () => void): () => void {
  const query = coarsePointer();
  query?.addEventListener('change', listener);
  return () => query?.removeEventListener('change', listener);
}

/** Whether the device is mainly worked with a finger, whatever the size of its screen. False on a server. */
export function useTouchScreen(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => !!coarsePointer()?.matches,
    () => false,
  );
}
