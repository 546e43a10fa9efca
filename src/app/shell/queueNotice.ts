import type { ReactNode } from 'react';
import type { Phrase } from '../../domain/support/phrase.js';
import { Store, useStore } from '../support/Store.js';

/**
 * What every screen shows of the wait for a stranger. The queue sets it, so that the shell need not load the
 * queue's code.
 */
type QueueNotice = {
  readonly bar?: ReactNode;
  /** The game that the player is called to, and the tab's title meanwhile. */
  readonly call?: { readonly code: string; readonly title: Phrase };
};

const latest = new Store<QueueNotice>({});

/** Sets what every screen shows of the wait. */
export function setQueueNotice(notice: QueueNotice): void {
  latest.set(notice);
}

/** What to show of the wait, kept up to date. */
export function useQueueNotice(): QueueNotice {
  return useStore(latest);
}
