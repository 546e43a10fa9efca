import { useSyncExternalStore, type ReactNode } from 'react';
import { Listeners } from '../../domain/support/Listeners.js';
import type { Phrase } from '../../domain/support/phrase.js';

/** What every screen shows of the wait for a stranger. Its code is fetched only for a player who waits. */
type QueueNotice = {
  readonly bar?: ReactNode;
  /** The game that the player is called to, and the tab's title meanwhile. */
  readonly call?: { readonly code: string; readonly title: Phrase };
};

const listeners = new Listeners();
let latest: QueueNotice = {};

/** Sets what every screen shows of the wait. */
export function setQueueNotice(notice: QueueNotice): void {
  latest = notice;
  listeners.notify();
}

const subscribe = (listener: () => void): (() => void) => listeners.add(listener);

/** What to show of the wait, kept up to date. */
export function useQueueNotice(): QueueNotice {
  return useSyncExternalStore(subscribe, () => latest);
}
