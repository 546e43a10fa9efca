import { useSyncExternalStore } from 'react';
import { today } from '../../ui/today.js';

function subscribeToClock(listener: () => void): () => void {
  const timer = setInterval(listener, 5000);
  return () => clearInterval(timer);
}

/** The date on this device's calendar, kept up to date through midnight. */
export function useToday(): string {
  return useSyncExternalStore(subscribeToClock, today);
}
