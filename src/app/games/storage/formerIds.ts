import type { FormerIds } from '../../../live/playerRequests.js';
import { browserState } from '../../storage/browserState.js';

/** Which of the ids in the logbook are one person's, as the server last said. Games keep the id that they were played with. */
export const formerIds = (): FormerIds => browserState.formerIds.get();

/** Adds the ids that the server lists. Those that it no longer lists are kept, as they are still the same person. */
export function noteFormerIds(told: FormerIds): void {
  if (Object.keys(told).length > 0) browserState.formerIds.set({ ...formerIds(), ...told });
}
