import { formatCoord } from '../../domain/grid/coords.js';
import { reachOf } from '../../domain/rules/weapons.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import type { Move, OpponentView, Weapon } from '../../domain/types.js';
import { movePhrase } from '../../domain/views/movePhrase.js';
import { sentences, t } from '../../languages/current.js';

/** The name of each weapon, and of the plain shot. */
export const WEAPON_NAMES: Record<Weapon | 'shot', Phrase> = {
  shot: phrase('Shot // a plain shot, among the weapons'),
  sonar: phrase('Sonar // a weapon'),
  torpedo: phrase('Torpedo // a weapon'),
  barrage: phrase('Barrage // a weapon'),
};

/** What each weapon does, in few enough words for a phone. */
export const WEAPON_NOTES: Record<Weapon, Phrase> = {
  sonar: phrase('Tells whether a ship is in a 3×3 area. You keep your turn.'),
  torpedo: phrase('Runs in from the edge until it strikes a ship or land.'),
  barrage: phrase('Fires at every untried square of a 3×3 area.'),
};

/** What teaches weapons. It names none, as the rules may have only one. */
export const WEAPONS_LESSON: Phrase = phrase(
  'A plain shot that misses earns a charge. Charges pay for a weapon: choose it, and aim to see its reach.',
);

/** A weapon and its aim, in few enough words for a button: "Sonar at H2". */
export function moveWords(move: Move): string {
  return t(movePhrase(move));
}

/** The same as a sentence, with the way that a torpedo runs. */
export function describeMove(move: Move): string {
  const values = { move: moveWords(move), heading: move.heading ?? '' };
  return move.heading
    ? t(
        '{move}, heading {heading, select, up {up} down {down} left {left} other {right}}. // move: Torpedo from A6',
        values,
      )
    : t('{move}. // a sentence, as in: Sonar at H2.', values);
}

/** A weapon's aim and what it would reach, for a screen reader. */
export function describeReach(move: Move, view: OpponentView): string {
  const reach = reachOf(view, move).map(formatCoord);
  return sentences(
    describeMove(move),
    reach.length === 0
      ? t('It reaches no untried square.')
      : reach.length === 1
        ? t('It reaches only {square}.', { square: reach[0]! })
        : t(
            'It reaches {count, plural, one {# untried square} other {# untried squares}}, from {first} to {last}.',
            {
              count: reach.length,
              first: reach[0]!,
              last: reach.at(-1)!,
            },
          ),
  );
}

/** "3 charges". */
export function chargeWords(count: number): string {
  return t('{count, plural, one {# charge} other {# charges}}', { count });
}

/** What a weapon costs, and what it does. */
export function priceWords(weapon: Weapon, price: number): string {
  return sentences(
    t('Price: {charges}. // as in: Price: 3 charges.', { charges: chargeWords(price) }),
    WEAPON_NOTES[weapon],
  );
}
