import { useCallback, useLayoutEffect, useRef } from 'react';

/** A function that never changes, and always calls the one from the latest render. */
export function useLatest<Args extends unknown[]>(handler: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => void (latest.current = handler));
  return useCallback((...args) => latest.current(...args), []);
}
