import { useSyncExternalStore } from 'react';
import { Listeners } from '../../domain/internal.js';

const listeners = new Listeners();
const told = new Set<string>();
let showing: readonly string[] = [];

function show(notices: readonly string[]): void {
  showing = notices;
  // A notice may be raised by a read in the middle of a render.
  queueMicrotask(() => listeners.notify());
}

/** Tells the player of trouble, once for each visit. */
export function raiseNotice(message: string): void {
  if (told.has(message)) return;
  told.add(message);
  show([...showing, message]);
}

/** Tells the player of trouble that has come again, even if they dismissed it before. */
export function renewNotice(message: string): void {
  told.add(message);
  if (!showing.includes(message)) show([...showing, message]);
}

/** Takes a notice off the page. */
export function dismissNotice(message: string): void {
  show(showing.filter((other) => other !== message));
}

const subscribe = (listener: () => void): (() => void) => listeners.add(listener);

/** The notices on show. */
export function useNotices(): readonly string[] {
  return useSyncExternalStore(subscribe, () => showing);
}
