import type { Phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import { Store, useStore } from '../support/Store.js';

/** A live game that waits for the player, and the words of a link to it. */
export type Waiting = { readonly code: string; readonly words: Phrase };

const waiting = new Store<readonly Waiting[]>([]);

/** Puts the count on the app's icon. */
export const showBadge = (): unknown => navigator.setAppBadge?.(waiting.get().length).catch(() => {});

/** Sets the games that wait for the player, and shows their count on the app's icon. */
export function setWaiting(games: readonly Waiting[]): void {
  if (JSON.stringify(games) === JSON.stringify(waiting.get())) return;
  waiting.set(games);
  showBadge();
}

/** The games that wait for the player, kept up to date, in the player's language. */
export function useWaiting(): { code: string; words: string }[] {
  return useStore(waiting).map(({ code, words }) => ({ code, words: t(words) }));
}
