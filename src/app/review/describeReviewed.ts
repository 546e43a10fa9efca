import { formatCoord, type Rules } from 'battleships';
import { hitsIn } from '../../ai/review/luck.js';
import type { ReviewedMove } from '../../ai/review/reviewMoves.js';
import { movePhrase } from '../../domain/views/movePhrase.js';
import { sunkShips } from '../../domain/views/views.js';
import { sentences, shipName, t } from '../../languages/current.js';
import { formatChance, formatShare } from '../support/numbers.js';

/** From here up, a weapon's share of the best aim would round to 100%. */
const AS_GOOD = 0.995;

/** Whether another move was better by enough to show in the percentages. */
export function hasBetter({ move, worth, bestWorth, rough }: ReviewedMove): boolean {
  return move.weapon
    ? worth < AS_GOOD * bestWorth
    : formatChance(worth, rough) !== formatChance(bestWorth, rough);
}

function describeShot({ shots, worth, rough }: ReviewedMove): string {
  const { at, result, ship } = shots[0]!;
  const values = { square: formatCoord(at), chance: formatChance(worth, rough) };
  if (ship)
    return t('{square} (ring): sank the {ship}, on a chance of {chance}. // a ring marks the square', {
      ...values,
      ship: shipName(ship),
    });
  return result === 'miss'
    ? t('{square} (ring): miss, on a chance of {chance}. // a ring marks the square', values)
    : t('{square} (ring): hit, on a chance of {chance}. // a ring marks the square', values);
}

function judgeShot(shot: ReviewedMove): string {
  if (shot.unjudged) return t('It was not the player’s choice, so it is not judged. // said of a shot');
  if (!hasBetter(shot)) return t('As good as any. // said of a shot');
  return t('Best was {square} (sights), at {chance}. // gunsights mark the square', {
    square: formatCoord(shot.best),
    chance: formatChance(shot.bestWorth, shot.rough),
  });
}

function describeWeapon(made: ReviewedMove, rules: Rules): string {
  const move = movePhrase(made.move, rules);
  if (made.move.weapon === 'sonar')
    return made.contact
      ? t('{move}: contact. // Sonar at C7: contact', { move })
      : t('{move}: no contact. // Sonar at C7: no contact', { move });
  return sentences(
    t(
      '{move}: {hits, plural, =0 {no hits} one {# hit} other {# hits}}, with {expected, number, ::.0} expected. // Barrage at C7: 2 hits',
      { move, hits: hitsIn(made), expected: made.expectedHits },
    ),
    ...sunkShips(made.shots).map((ship) =>
      t('It sank the {ship}. // it: a weapon', { ship: shipName(ship) }),
    ),
  );
}

function judgeAim(made: ReviewedMove, rules: Rules): string {
  if (!hasBetter(made)) return t('No aim was better.');
  return t('Worth {share} of the best aim: {move} (sights). // gunsights mark the square', {
    share: formatShare(made.worth / made.bestWorth),
    move: movePhrase(made.best, rules),
  });
}

/** What a move found, and how it compares with the best. */
export function describeReviewed(made: ReviewedMove, rules: Rules): string {
  return made.move.weapon
    ? sentences(describeWeapon(made, rules), judgeAim(made, rules))
    : sentences(describeShot(made), judgeShot(made));
}
