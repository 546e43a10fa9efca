import { affordableWeapons, HEADINGS, torpedoThrough, WEAPONS } from '../../domain/rules/weapons.js';
import type { Coord, Heading, Move, OpponentView, Weapon } from '../../domain/types.js';
import { t } from '../../languages/current.js';
import { isChord, shortcutKey } from '../../react/shortcutKey.js';
import { useState } from 'react';

/** The choice of a weapon, for the side that fires at a board. */
export type Arms = {
  view: OpponentView;
  /** With none, the next move is a plain shot. */
  weapon?: Weapon;
  /** Whether a plain shot was asked for since the last move. */
  isPutAway: boolean;
  heading: Heading;
  /** Why the weapon last asked for was not chosen. */
  refusal?: string;
  choose(weapon?: Weapon, heading?: Heading): void;
  /** Turns a torpedo clockwise. */
  turn(): void;
  /** The move that aims the chosen weapon at a square. Any square of a lane aims a torpedo. */
  moveAt(at: Coord): Move;
};

/** Keeps the choice. Under rules without weapons it is always a plain shot. */
export function useArms(view: OpponentView): Arms {
  const [wanted, setWanted] = useState<{ weapon?: Weapon; view: OpponentView }>();
  const [heading, setHeading] = useState<Heading>('right');
  // A choice is for one move, so that charges are never spent by a choice left over from an earlier one.
  const choice = wanted?.view.moves?.length === view.moves?.length ? wanted : undefined;
  const asked = choice?.weapon;
  const weapon = affordableWeapons(view).find((each) => each === asked);
  const price = asked && !weapon && view.rules.weapons?.[asked];
  return {
    view,
    weapon,
    isPutAway: !!choice && !asked,
    heading,
    refusal: price
      ? t('Not enough charges: that takes {price}, and you have {charges}.', {
          price,
          charges: view.charges!,
        })
      : undefined,
    choose(weapon, heading) {
      setWanted({ weapon, view });
      if (heading) setHeading(heading);
    },
    turn: () => setHeading(HEADINGS[(HEADINGS.indexOf(heading) + 1) % HEADINGS.length]!),
    moveAt: ({ row, col }) =>
      weapon === 'torpedo' ? torpedoThrough({ row, col }, heading, view.rules) : { row, col, weapon },
  };
}

/** What keys 1 to 4 choose. */
export const CHOICES: readonly (Weapon | undefined)[] = [undefined, ...WEAPONS];

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'altKey' | 'metaKey' | 'preventDefault'>;

/** Keys 1 to 4 choose a weapon, and R turns a torpedo. */
export function pressWeaponKey(arms: Arms, event: Key): void {
  if (!arms.view.rules.weapons || isChord(event)) return;
  // The code finds the digits on a French keyboard, where they would need Shift.
  const place = CHOICES.findIndex((_, i) => event.key === `${i + 1}` || event.code === `Digit${i + 1}`);
  if (place >= 0) arms.choose(CHOICES[place]);
  else if (arms.weapon === 'torpedo' && shortcutKey(event) === 'r') arms.turn();
  else return;
  event.preventDefault();
}
