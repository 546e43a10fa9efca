import { formatCoord, sameCoord } from '../../domain/grid/coords.js';
import { squaresToAim } from '../../domain/rules/turns.js';
import { refusalOf } from '../../domain/support/errors.js';
import { list } from '../../domain/support/phrase.js';
import type { Coord, PlayerSnapshot, Seat } from '../../domain/types.js';
import { sentences, t } from '../../languages/current.js';
import { useState } from 'react';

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
  return sentences(
    squares.length > 0 && t('Aiming at {squares}.', { squares: list('commas', squares.map(formatCoord)) }),
    isVolley &&
      (lacking > 0
        ? t('{count, plural, one {# shot} other {# shots}} left to aim.', { count: lacking })
        : t('Press F or Fire. // F: the key; Fire: the button')),
  );
}

/** The words on the Fire button. */
export function fireWords({ squares, lacking, isVolley, firesOnTap }: Aim): string {
  if (lacking === 0)
    return squares.length > 1
      ? t('Fire {count, plural, one {# shot} other {# shots}}', { count: squares.length })
      : t('Fire {square} // a button: fire at it', { square: formatCoord(squares[0]!) });
  if (isVolley) return t('{count, plural, one {# shot} other {# shots}} to aim', { count: lacking });
  return firesOnTap ? t('Tap to fire') : t('Tap to aim');
}
