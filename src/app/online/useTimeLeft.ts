import { useSyncExternalStore } from 'react';
import type { LiveStatus } from '../../live/RemotePlayer.js';
import { secondsLeft } from './secondsLeft.js';

function subscribeToClock(listener: () => void): () => void {
  const timer = setInterval(listener, 250);
  return () => clearInterval(timer);
}

/** The seconds left to arrange, or for this turn, if that is known. */
export function useSecondsLeft(status: LiveStatus): number | null {
  return useSyncExternalStore(subscribeToClock, () => secondsLeft(status));
}

/** Whether those have run out. Unlike the seconds, this does not draw its component again as they pass. */
export function useTimeUp(status: LiveStatus): boolean {
  return useSyncExternalStore(subscribeToClock, () => secondsLeft(status) === 0);
}
