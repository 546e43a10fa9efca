import { useEffect, useState } from 'react';
import { sameCoord } from '../../../domain/grid/coords.js';
import type { Coord, Move, PlayerSnapshot, Seat } from '../../../domain/types.js';
import { useAim as useSights, type Aim } from '../../../ui/battle/useAim.js';
import { pressWeaponKey, type Arms } from '../../../ui/battle/useArms.js';
import { useLatest } from '../../../ui/useLatest.js';
import { useSettings } from '../../storage/settings.js';

/** An `Aim` that also counts the shots at squares that were tapped. */
export type SiteAim = Aim & { shotsByTouch: number };

/** Aiming for a seat, by the player's settings. */
export function useAim(
  seat: Pick<Seat, 'fire' | 'use'>,
  snapshot: PlayerSnapshot,
  advised?: readonly Move[],
): SiteAim {
  const aim = useSights(seat, snapshot, { advised, firesOnTap: useSettings().firesOnTap });
  const [tapped, setTapped] = useState<readonly Coord[]>([]);
  return {
    ...aim,
    shotsByTouch: snapshot.enemy.shots.filter((shot) => tapped.some((at) => sameCoord(at, shot.at))).length,
    tap(at) {
      if (!aim.firesOnTap) setTapped([...tapped, at]);
      aim.tap(at);
    },
  };
}

/** Hears the weapons' keys anywhere on the page, except in a dialog or where text is typed. */
export function useWeaponKeys(arms: Arms): void {
  const onKeyDown = useLatest((event: KeyboardEvent) => {
    if (
      !(event.target as Element).closest?.(
        'dialog, textarea, select, input:not([type="radio"], [type="checkbox"])',
      )
    )
      pressWeaponKey(arms, event);
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [onKeyDown]);
}
