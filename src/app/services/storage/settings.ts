import { useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { Listeners } from '../../../domain/internal.js';
import { AVATAR_IDS, OPPONENT_IDS } from '../../model/cast.js';
import { DEFAULT_SETTINGS, type Settings } from '../../model/settings.js';
import { stopAll } from '../../model/stopAll.js';
import { Format } from './Format.js';
import { browserStorage } from './SafeStorage.js';

const schema = v.object({
  theme: v.picklist(['system', 'day', 'night']),
  muted: v.boolean(),
  avatar: v.picklist(AVATAR_IDS),
  opponent: v.picklist(OPPONENT_IDS),
  showThinking: v.boolean(),
  forgottenAt: v.number(),
});

const format = new Format<Settings>({
  what: 'The record of your settings',
  decode: (stored) => v.parse(schema, { ...DEFAULT_SETTINGS, ...(stored as object) }),
});

/** The current settings. */
export function readSettings(): Settings {
  return format.read('settings') ?? DEFAULT_SETTINGS;
}

const listeners = new Listeners();

/** Changes some settings, and keeps whatever another tab has done to the rest. */
export function changeSettings(change: Partial<Settings>): void {
  format.write('settings', { ...readSettings(), ...change });
  listeners.notify(); // at once, or a ticked box would spring back for a moment
}

/** Calls the listener when the settings may have changed. */
export function subscribeToSettings(listener: () => void): () => void {
  return stopAll(listeners.add(listener), browserStorage.subscribe(listener));
}

/** The current settings, kept up to date. */
export function useSettings(): Settings {
  return useSyncExternalStore(subscribeToSettings, readSettings);
}
