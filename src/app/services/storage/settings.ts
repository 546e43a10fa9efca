import { useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { Listeners } from '../../../domain/internal.js';
import { AVATAR_IDS, OPPONENT_IDS, type AvatarId, type OpponentId } from '../../model/cast.js';
import { Format } from './Format.js';
import { browserStorage } from './SafeStorage.js';

/** The player's preferences. */
export type Settings = {
  readonly theme: 'system' | 'day' | 'night';
  readonly muted: boolean;
  readonly avatar: AvatarId;
  readonly opponent: OpponentId;
  readonly showThinking: boolean;
  /** The Admiral learns nothing from games that ended before this time. */
  readonly forgottenAt: number;
};

const DEFAULTS: Settings = {
  theme: 'system',
  muted: false,
  avatar: 'skipper',
  opponent: 'lieutenant',
  showThinking: false,
  forgottenAt: 0,
};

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
  version: 1,
  decode: (stored) => v.parse(schema, { ...DEFAULTS, ...(stored as object) }),
});

/** The current settings. */
export function readSettings(): Settings {
  return format.read('settings') ?? DEFAULTS;
}

const listeners = new Listeners();

/** Changes some settings, and keeps whatever another tab has done to the rest. */
export function changeSettings(change: Partial<Settings>): void {
  format.write('settings', { ...readSettings(), ...change });
  listeners.notify(); // at once, or a ticked box would spring back for a moment
}

function subscribe(listener: () => void): () => void {
  const stops = [listeners.add(listener), browserStorage.subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}

/** The current settings, kept up to date. */
export function useSettings(): Settings {
  return useSyncExternalStore(subscribe, readSettings);
}
