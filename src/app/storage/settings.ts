import * as v from 'valibot';
import { phrase } from '../../domain/support/phrase.js';
import { OPPONENT_IDS } from '../../ai/roster.js';
import { AVATAR_IDS } from '../games/characters/cast.js';
import { Collection, useStored } from './Collection.js';
import { wholeNumber } from './fields.js';
import { later, mergeByKey, timeAfter } from './merging.js';
import { announceChanges } from './SafeStorage.js';

const schema = v.object({
  theme: v.optional(v.picklist(['system', 'day', 'night']), 'system'),
  /** Empty until one is chosen, which leaves it to the browser. */
  language: v.optional(v.string(), ''),
  muted: v.optional(v.boolean(), false),
  avatar: v.optional(v.picklist(AVATAR_IDS), 'skipper'),
  opponent: v.optional(v.picklist(OPPONENT_IDS), 'lieutenant'),
  showThinking: v.optional(v.boolean(), false),
  /** The Admiral learns nothing from games that ended before this time. */
  forgottenAt: v.optional(v.number(), 0),
  /** What a friend calls the player. */
  name: v.optional(v.string(), ''),
  livePace: v.optional(v.nullable(v.picklist([30, 60])), null),
  phrasesMuted: v.optional(v.boolean(), false),
  computerPace: v.optional(v.picklist(['quick', 'steady', 'slow']), 'steady'),
  firesOnTap: v.optional(v.boolean(), false),
  puzzleZoom: v.optional(v.boolean(), false),
});

/** The player's preferences. */
export type Settings = Readonly<v.InferOutput<typeof schema>>;

/** Each setting that was ever changed, and when, so that changes to different ones all survive a merge. */
type Changes = Readonly<Record<string, { readonly value: unknown; readonly at: number }>>;

const changesField = v.record(v.string(), v.object({ value: v.unknown(), at: wholeNumber }));
const DEFAULTS: Record<string, unknown> = v.parse(schema, {});

const settingsAfter = (changes: Changes = {}): Settings =>
  v.parse(schema, Object.fromEntries(Object.entries(changes).map(([name, { value }]) => [name, value])));

/** The changes that make these settings, as made at some time. */
export function changesTo(values: object, at: number): { changes: Changes } {
  return {
    changes: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value, at }])),
  };
}

/** The changes to the settings. The language, the theme, the sound and the zoom belong to the device. */
export const settings: Collection<{ changes: Changes }> = new Collection<{ changes: Changes }>({
  key: 'settings',
  what: phrase('The record of your settings could not be read.'),
  decode(stored, version) {
    if (version < 3) {
      const chosen = Object.entries(v.parse(schema, stored)).filter(
        ([name, value]) => value !== DEFAULTS[name],
      );
      return changesTo(Object.fromEntries(chosen), 0);
    }
    const { changes } = v.parse(v.object({ changes: changesField }), stored);
    settingsAfter(changes);
    return { changes };
  },
  merge: (mine, theirs) => ({ changes: mergeByKey(mine.changes, theirs.changes, later) }),
  shared: ({ changes: { language, theme, muted, puzzleZoom, ...changes } }) => ({ changes }),
});

let known = { changes: undefined as Changes | undefined, settings: settingsAfter() };

/** The current settings: the same object for as long as they are unchanged. */
export function readSettings(): Settings {
  const changes = settings.get()?.changes;
  if (changes !== known.changes) known = { changes, settings: settingsAfter(changes) };
  return known.settings;
}

/** Changes some settings, and keeps whatever another tab has done to the rest. */
export function changeSettings(change: Partial<Settings>): void {
  const last = Math.max(0, ...Object.values(settings.get()?.changes ?? {}).map(({ at }) => at));
  settings.merge('', changesTo(change, timeAfter(last)));
  announceChanges(); // at once, or a ticked box would spring back for a moment
}

/** The current settings, kept up to date. */
export function useSettings(): Settings {
  return useStored(readSettings);
}
