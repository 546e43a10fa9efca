import * as v from 'valibot';
import { Format } from './Format.js';
import { readGame, removeGame } from './games.js';

const KEY = 'abandoned';
/** Only a tab that still has the game open needs to know, so the latest few are enough. */
const REMEMBERED = 20;

const format = new Format<{ ids: string[] }>({
  what: 'The note of abandoned games',
  decode: (stored) => v.parse(v.object({ ids: v.array(v.string()) }), stored),
});
const abandonedIds = (): string[] => format.read(KEY)?.ids ?? [];

/** Deletes an unfinished game, and leaves word for any other tab that has it open. */
export function abandonGame(id: string): void {
  if (readGame(id)?.result !== null) return;
  format.write(KEY, { ids: [...abandonedIds(), id].slice(-REMEMBERED) });
  removeGame(id);
}

/** Whether the player gave this game up. One that is only missing from storage should be saved again. */
export function isAbandoned(id: string): boolean {
  return abandonedIds().includes(id) && !readGame(id);
}
