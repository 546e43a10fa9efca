import { useSyncExternalStore } from 'react';
import { Listeners } from '../../domain/support/Listeners.js';
import type { Phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';

/** A live game that waits for the player, and the words of a link to it. */
export type Waiting = { readonly code: string; readonly words: Phrase };

const listeners = new Listeners();
let waiting: readonly Waiting[] = [];

/** Puts the count on the app's icon. */
export const showBadge = (): unknown => navigator.setAppBadge?.(waiting.length).catch(() => {});

/** Sets the games that wait for the player, and shows their count on the app's icon. */
export function setWaiting(games: readonly Waiting[]): void {
  if (JSON.stringify(games) === JSON.stringify(waiting)) return;
  waiting = games;
  showBadge();
  listeners.notify();
}

const subscribe = (listener: () => void): (() => void) => listeners.add(listener);

/** The games that wait for the player, kept up to date, in the player's language. */
export function useWaiting(): { code: string; words: string }[] {
  return useSyncExternalStore(subscribe, () => waiting).map(({ code, words }) => ({ code, words: t(words) }));
}
