import type { FormerIds } from '../../../live/playerRequests.js';
import { browserState } from '../../storage/browserState.js';

/**
 * Maps opponents' earlier ids to their current ones, as the server last said. A saved game keeps the id that it
 * was played under.
 */
export const formerIds = (): FormerIds => browserState.formerIds.get();

/** Adds the ids that the server lists. Those that it no longer lists are kept, as they are still the same person. */
export function noteFormerIds(told: FormerIds): void {
  if (Object.keys(told).length > 0) browserState.formerIds.set({ ...formerIds(), ...told });
}
