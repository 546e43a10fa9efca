import { formatCoord, isLand, sameCoord } from '../../domain/grid/coords.js';
import { squaresToAim } from '../../domain/rules/turns.js';
import { reachOf, sameMove } from '../../domain/rules/weapons.js';
import { refusalOf } from '../../domain/support/errors.js';
import { list } from '../../domain/support/phrase.js';
import type { Coord, Move, PlayerSnapshot, Seat } from '../../domain/types.js';
import { sentences, t } from '../../languages/current.js';
import { useArms, type Arms } from './useArms.js';
import { describeReach, moveWords } from './weaponWords.js';
import { useRef, useState } from 'react';

/** The squares in the sights, and the ways of firing at them. */
export type Aim = {
  squares: readonly Coord[];
  arms: Arms;
  /** The chosen weapon's move, once it is aimed. */
  move?: Move;
  /** How many more must be aimed at before firing. */
  lacking: number;
  isVolley: boolean;
  firesOnTap: boolean;
  /** A click or a key: fires, or only aims while the guns must wait. In a volley it aims, or takes the square back. */
  select(at: Coord): void;
  /** A tap: aims, and with the same aim again fires. In a volley it is the same as a click. */
  tap(at: Coord): void;
  /** Fires at the squares in the sights, if none is lacking. */
  fire(): void;
};

type AimOptions = {
  /** The squares of a hint, or its weapon's move. */
  advised?: readonly Move[];
  /** Whether a tap fires at once, as a click does. */
  firesOnTap?: boolean;
};

/** A second press on a square within this time is the rest of a double click, tap or key. */
const DOUBLE_PRESS_MS = 400;

/** Aiming for a seat. Whether a shot is allowed is for the seat to say: a refused one leaves its squares aimed at. */
export function useAim(
  seat: Pick<Seat, 'fire' | 'use'>,
  snapshot: PlayerSnapshot,
  { advised, firesOnTap = false }: AimOptions = {},
): Aim {
  const [aimed, setAimed] = useState<readonly Coord[]>([]);
  const arms = useArms(snapshot.enemy);
  // Fresh advice moves the sights, once.
  const [followed, setFollowed] = useState(advised);
  if (advised && advised !== followed) {
    setFollowed(advised);
    setAimed(advised.map(({ row, col }) => ({ row, col })));
    arms.choose(advised[0]?.weapon, advised[0]?.heading);
  }
  const { rules, shots } = snapshot.enemy;
  const count = squaresToAim(snapshot);
  const isUntried = (at: Coord): boolean =>
    !isLand(at, rules) && !shots.some((shot) => sameCoord(shot.at, at));
  const squares = aimed.filter((at) => arms.weapon || isUntried(at)).slice(0, count);
  const move = arms.weapon && squares[0] && arms.moveAt(squares[0]);
  const lastWeapon = useRef<{ at: Coord; time: number; snapshot: PlayerSnapshot }>(undefined);

  function fireAt(targets: readonly Coord[]): void {
    const [at, last] = [targets[0]!, lastWeapon.current];
    // Sonar keeps the turn, which the rest of a double press would otherwise spend.
    const isRepeat = last && sameCoord(at, last.at) && Date.now() - last.time < DOUBLE_PRESS_MS;
    const isChosenAfresh = arms.weapon && last?.snapshot !== snapshot;
    if (isRepeat && !isChosenAfresh) return;
    const refusal = refusalOf(() => (arms.weapon ? seat.use(arms.moveAt(at)) : seat.fire(targets)));
    setAimed(refusal ? targets : []);
    if (refusal || !arms.weapon) return;
    lastWeapon.current = { at, time: Date.now(), snapshot };
    arms.choose();
  }

  /** With every shot aimed, a further square takes the place of the last. */
  function toggle(target: Coord): void {
    const others = squares.filter((at) => !sameCoord(at, target));
    const isTakenBack = others.length < squares.length;
    setAimed(isTakenBack ? others : [...squares.slice(0, count - 1), target]);
  }

  const isVolley = !!rules.volleys;
  const isAimedAt = (at: Coord): boolean =>
    move ? sameMove(arms.moveAt(at), move) : sameCoord(at, squares[0]);
  return {
    squares,
    arms,
    move,
    lacking: count - squares.length,
    isVolley,
    firesOnTap,
    select: isVolley ? toggle : (target) => fireAt([target]),
    tap: (target) => (!isVolley && (firesOnTap || isAimedAt(target)) ? fireAt([target]) : toggle(target)),
    fire: () => squares.length === count && fireAt(squares),
  };
}

/** What is aimed at, for a screen reader. */
export function describeAim({ squares, lacking, isVolley, arms, move }: Aim): string {
  if (move) return describeReach(move, arms.view);
  return sentences(
    arms.refusal,
    squares.length > 0 && t('Aiming at {squares}.', { squares: list('commas', squares.map(formatCoord)) }),
    isVolley &&
      (lacking > 0
        ? t('{count, plural, one {# shot} other {# shots}} left to aim.', { count: lacking })
        : t('Press F or Fire. // F: the key; Fire: the button')),
  );
}

/** The words on the Fire button. */
export function fireWords({ squares, lacking, isVolley, firesOnTap, arms, move }: Aim): string {
  if (move) return reachOf(arms.view, move).length > 0 ? moveWords(move) : t('Nothing in reach');
  if (lacking === 0)
    return squares.length > 1
      ? t('Fire {count, plural, one {# shot} other {# shots}}', { count: squares.length })
      : t('Fire {square} // a button: fire at it', { square: formatCoord(squares[0]!) });
  if (isVolley) return t('{count, plural, one {# shot} other {# shots}} to aim', { count: lacking });
  return firesOnTap ? t('Tap to fire') : t('Tap to aim');
}
