import type { Coord, OpponentView } from 'battleships';
import { useState } from 'react';
import { refusalOf, sameCoord } from '../../../domain/internal.js';
import { useLatest } from '../../ui/useLatest.js';

/** The square in the sights, and the ways of firing at it. */
export type Aim = {
  at: Coord | null;
  /** A click or a key: fires, or only aims while the guns must wait. */
  select(at: Coord): void;
  /** A tap: aims, and on the same square again fires. */
  tap(at: Coord): void;
  /** Fires at whatever is in the sights by now. */
  fire(): void;
};

/** Aiming at a view. Whether a shot is allowed is for `fire` to say: a refused one leaves the square aimed at. */
export function useAim(view: OpponentView, fire: (at: Coord) => unknown, advised?: Coord): Aim {
  const [aimed, setAimed] = useState<Coord | null>(null);
  // Fresh advice moves the sights, once.
  const [followed, setFollowed] = useState(advised);
  if (advised && advised !== followed) {
    setFollowed(advised);
    setAimed(advised);
  }
  const at = aimed && !view.shots.some((shot) => sameCoord(shot.at, aimed)) ? aimed : null;

  function select(target: Coord): void {
    setAimed(refusalOf(() => fire(target)) ? target : null);
  }

  return {
    at,
    select,
    tap: (target) => (sameCoord(target, at) ? select(target) : setAimed(target)),
    fire: useLatest(() => at && select(at)),
  };
}
