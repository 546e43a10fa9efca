// Where the player left off. An address that names no game, such as `/battle`, resumes from these bookmarks.
import * as v from 'valibot';
import { phrase } from '../../domain/support/phrase.js';
import type { Names } from '../games/game.js';
import { PerDevice } from './PerDevice.js';

const id = v.nullable(v.string());
const side = v.picklist([0, 1]);

/** The battle against the computer that is under way, if any, and who is to begin the next. */
export const lastBattle: PerDevice<{ id: string | null; first: 'me' | 'enemy' }> = new PerDevice({
  key: 'current',
  what: phrase('The note of your current game could not be read.'),
  decode: (stored) => v.parse(v.object({ id, first: v.picklist(['me', 'enemy']) }), stored),
});

/** Notes who is to begin the next battle, and leaves the bookmark where it is. */
export function noteWhoBegins(first: 'me' | 'enemy'): void {
  lastBattle.note({ id: lastBattle.latest()?.id ?? null, first });
}

/** Where two people on one device have got to: who is to arrange a fleet, or else the game under way. */
export type PassPlace = { names: Names; first: 0 | 1; arranging: 0 | 1 | null; id: string | null };

/** Where the last two got to. */
export const lastPass: PerDevice<PassPlace> = new PerDevice<PassPlace>({
  key: 'pass',
  what: phrase('The note of your game for two could not be read.'),
  decode: (stored) =>
    v.parse(
      v.object({ names: v.tuple([v.string(), v.string()]), first: side, arranging: v.nullable(side), id }),
      stored,
    ),
});

/** The puzzle last opened. */
export const lastPuzzle: PerDevice<{ code: string }> = new PerDevice({
  key: 'last-puzzle',
  what: phrase('The note of your last puzzle could not be read.'),
  decode: (stored) => v.parse(v.object({ code: v.string() }), stored),
});
