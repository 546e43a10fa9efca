import { useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { Listeners } from '../../../domain/internal.js';
import { AVATAR_IDS } from '../../model/cast.js';
import { DEFAULT_SETTINGS, type Settings } from '../../model/settings.js';
import { stopAll } from '../../model/stopAll.js';
import { Format } from './Format.js';
import { browserStorage } from './SafeStorage.js';

const schema = v.object({
  theme: v.picklist(['system', 'day', 'night']),
  muted: v.boolean(),
  avatar: v.picklist(AVATAR_IDS),
  opponent: v.picklist(['cadet', 'lieutenant', 'captain', 'admiral']),
  showThinking: v.boolean(),
  forgottenAt: v.number(),
});

/** Loose, so that this build keeps whatever a newer one adds. */
const laterSchema = v.looseObject({
  name: v.optional(v.string()),
  livePace: v.optional(v.nullable(v.picklist([30, 60]))),
  phrasesMuted: v.optional(v.boolean()),
  computerPace: v.optional(v.picklist(['quick', 'steady', 'slow'])),
  firesOnTap: v.optional(v.boolean()),
  puzzleZoom: v.optional(v.boolean()),
  /** An older build has no Ensign, and is told of the Cadet. */
  cadetMeansEnsign: v.optional(v.boolean()),
});

const what = 'The record of your settings';
const firstFormat = new Format<Partial<Settings>>({
  what,
  decode: (stored) => v.parse(schema, { ...DEFAULT_SETTINGS, ...(stored as object) }),
});
/** An older build rewrites `settings` without the fields that it does not know, so later ones have a key of their own. */
const laterFormat = new Format<v.InferOutput<typeof laterSchema>>({
  what,
  decode: (stored) => v.parse(laterSchema, stored),
});

let known = { parts: [] as unknown[], settings: DEFAULT_SETTINGS };

/** The current settings: the same object for as long as they are unchanged. */
export function readSettings(): Settings {
  const parts = [firstFormat.read('settings'), laterFormat.read('preferences')] as const;
  if (parts.some((part, i) => part !== known.parts[i])) {
    const settings = { ...DEFAULT_SETTINGS, ...parts[0], ...parts[1] };
    const isEnsign = settings.cadetMeansEnsign && settings.opponent === 'cadet';
    known = { parts: [...parts], settings: isEnsign ? { ...settings, opponent: 'ensign' } : settings };
  }
  return known.settings;
}

const listeners = new Listeners();

/** Changes some settings, and keeps whatever another tab has done to the rest. */
export function changeSettings(change: Partial<Settings>): void {
  const next = { ...readSettings(), ...change };
  const isEnsign = next.opponent === 'ensign';
  const later = Object.fromEntries(Object.entries(change).filter(([key]) => key in laterSchema.entries));
  firstFormat.write('settings', v.parse(schema, isEnsign ? { ...next, opponent: 'cadet' } : next));
  laterFormat.write('preferences', {
    ...laterFormat.read('preferences'),
    ...later,
    cadetMeansEnsign: isEnsign,
  });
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
