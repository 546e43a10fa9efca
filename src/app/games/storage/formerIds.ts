import type { FormerIds } from '../../../live/playerRequests.js';
import { privateStorage } from '../../storage/SafeStorage.js';

/** Which of the ids in the logbook are one person's, as the server last said. Games keep the id that they were played with. */
export const formerIds = (): FormerIds => JSON.parse(privateStorage.get('former-ids') ?? '{}');

/** Adds what the server says. What it has forgotten, as when someone deletes their copy, is still true. */
export function noteFormerIds(told: FormerIds): void {
  const text = JSON.stringify({ ...formerIds(), ...told });
  if (text !== JSON.stringify(formerIds())) privateStorage.set('former-ids', text);
}
