import type { Coord, PlayerSnapshot } from 'battleships';
import type { Seat } from '../../../domain/types.js';
import { useAim as useSights, type Aim } from '../../../ui/battle/useAim.js';
import { useSettings } from '../../storage/settings.js';

/** Aiming for a seat, by the player's settings. */
export function useAim(seat: Pick<Seat, 'fire'>, snapshot: PlayerSnapshot, advised?: readonly Coord[]): Aim {
  return useSights(seat, snapshot, { advised, firesOnTap: useSettings().firesOnTap });
}
