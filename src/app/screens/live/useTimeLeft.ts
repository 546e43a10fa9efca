import { useSyncExternalStore } from 'react';
import type { LiveStatus } from '../../../live/internal.js';

function subscribeToClock(listener: () => void): () => void {
  const timer = setInterval(listener, 250);
  return () => clearInterval(timer);
}

/** The clock stops while the server is down, so with no connection the time is not known. */
function secondsLeft({ connection, deadline, refusal }: LiveStatus): number | null {
  if (deadline === null || connection !== 'connected' || refusal?.code === 'fault') return null;
  return Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
}

/** The seconds left to arrange, or for this turn, if that is known. */
export function useSecondsLeft(status: LiveStatus): number | null {
  return useSyncExternalStore(subscribeToClock, () => secondsLeft(status));
}

/** Whether those have run out. Unlike the seconds, this does not draw its component again as they pass. */
export function useTimeUp(status: LiveStatus): boolean {
  return useSyncExternalStore(subscribeToClock, () => secondsLeft(status) === 0);
}
