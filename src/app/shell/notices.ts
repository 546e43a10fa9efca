import { useSyncExternalStore } from 'react';
import { Listeners } from '../../domain/support/Listeners.js';
import type { List, Phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';

/** A notice is a phrase, which is translated when it is drawn, or text, which is shown as it is. */
type Notice = Phrase | List | string;

const listeners = new Listeners();
const told = new Set<string>();
let showing: readonly Notice[] = [];

const textOf = (notice: Notice): string => (typeof notice === 'string' ? notice : t(notice));

function show(notices: readonly Notice[]): void {
  showing = notices;
  // Notify later, because reading storage can raise a notice in the middle of a render.
  queueMicrotask(() => listeners.notify());
}

/** Tells the player of trouble, once for each visit. */
export function raiseNotice(notice: Notice): void {
  if (!told.has(JSON.stringify(notice))) renewNotice(notice);
}

/** Tells the player of trouble that has come again, even if they dismissed it before. */
export function renewNotice(notice: Notice): void {
  told.add(JSON.stringify(notice));
  if (!showing.map(textOf).includes(textOf(notice))) show([...showing, notice]);
}

/** Takes a notice off the page. */
export function dismissNotice(notice: Notice): void {
  show(showing.filter((other) => textOf(other) !== textOf(notice)));
}

const subscribe = (listener: () => void): (() => void) => listeners.add(listener);

/** The notices on show, in the player's language. */
export function useNotices(): readonly string[] {
  return useSyncExternalStore(subscribe, () => showing).map(textOf);
}
