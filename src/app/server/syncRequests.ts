import { Listeners } from '../../domain/support/Listeners.js';

const listeners = new Listeners();

/** Asks for the server's news now, and not at the next poll. */
export const requestSync = (): void => listeners.notify();

/** Calls the listener at each `requestSync`. */
export const onSyncRequest = (listener: () => void): (() => void) => listeners.add(listener);
