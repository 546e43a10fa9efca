import { formatCoord, type Coord, type PlayerSnapshot } from '../../domain/index.js';
import { useState } from 'react';
import { refusalOf, sameCoord, squaresToAim, type Seat } from '../../domain/internal.js';
import { plural } from '../words.js';

/** The squares in the sights, and the ways of firing at them. */
export type Aim = {
  squares: readonly Coord[];
  /** How many more must be aimed at before firing. */
  lacking: number;
  isVolley: boolean;
  firesOnTap: boolean;
  /** A click or a key: fires, or only aims while the guns must wait. In a volley it aims, or takes the square back. */
  select(at: Coord): void;
  /** A tap: aims, and on the same square again fires. In a volley it is the same as a click. */
  tap(at: Coord): void;
  /** Fires at the squares in the sights, if none is lacking. */
  fire(): void;
};

type AimOptions = {
  /** The squares of a hint. */
  advised?: readonly Coord[];
  /** Whether a tap fires at once, as a click does. */
  firesOnTap?: boolean;
};

/** Aiming for a seat. Whether a shot is allowed is for the seat to say: a refused one leaves its squares aimed at. */
export function useAim(
  seat: Pick<Seat, 'fire'>,
  snapshot: PlayerSnapshot,
  { advised, firesOnTap = false }: AimOptions = {},
): Aim {
  const [aimed, setAimed] = useState<readonly Coord[]>([]);
  // Fresh advice moves the sights, once.
  const [followed, setFollowed] = useState(advised);
  if (advised && advised !== followed) {
    setFollowed(advised);
    setAimed(advised);
  }
  const { rules, shots } = snapshot.enemy;
  const count = squaresToAim(snapshot);
  const squares = aimed.filter((at) => !shots.some((shot) => sameCoord(shot.at, at))).slice(0, count);

  function fireAt(targets: readonly Coord[]): void {
    setAimed(refusalOf(() => seat.fire(targets)) ? targets : []);
  }

  /** With every shot aimed, a further square takes the place of the last. */
  function toggle(target: Coord): void {
    const others = squares.filter((at) => !sameCoord(at, target));
    const isTakenBack = others.length < squares.length;
    setAimed(isTakenBack ? others : [...squares.slice(0, count - 1), target]);
  }

  const isVolley = !!rules.volleys;
  return {
    squares,
    lacking: count - squares.length,
    isVolley,
    firesOnTap,
    select: isVolley ? toggle : (target) => fireAt([target]),
    tap: (target) =>
      !isVolley && (firesOnTap || sameCoord(target, squares[0])) ? fireAt([target]) : toggle(target),
    fire: () => squares.length === count && fireAt(squares),
  };
}

/** What is aimed at, for a screen reader. */
export function describeAim({ squares, lacking, isVolley }: Aim): string {
  const aimed = squares.length > 0 ? `Aiming at ${squares.map(formatCoord).join(', ')}. ` : '';
  if (!isVolley) return aimed;
  return aimed + (lacking > 0 ? `${plural(lacking, 'shot')} left to aim. ` : 'Press F or Fire. ');
}

/** The words on the Fire button. */
export function fireWords({ squares, lacking, isVolley, firesOnTap }: Aim): string {
  if (lacking > 0)
    return isVolley ? `${plural(lacking, 'shot')} to aim` : firesOnTap ? 'Tap to fire' : 'Tap to aim';
  return `Fire ${squares.length > 1 ? plural(squares.length, 'shot') : formatCoord(squares[0]!)}`;
}
