import { formatCoord } from '../../domain/grid/coords.js';
import { list, type Values } from '../../domain/support/phrase.js';
import type { MoveEntry, Shot } from '../../domain/types.js';
import { shipPhrase } from '../../domain/views/shipPhrase.js';
import { sentences, t } from '../../languages/current.js';
import { describeMove } from './weaponWords.js';

/** The name of the player's enemy, or both sides' names if either may be listening, so that no ship is "yours". */
export type Sides = { enemyName?: string; names?: readonly [me: string, enemy: string] };

function valuesOf({ at, result, ship, struck }: Shot): Values {
  const named = ship ?? struck;
  return {
    square: formatCoord(at),
    result: !ship && struck ? 'struck' : result,
    ship: named ? shipPhrase(named) : '',
  };
}

/** A shot, a volley or the use of a weapon, and what it found: "You fired at C7: miss." */
export function describeVolley(volley: MoveEntry, { enemyName = '', names }: Sides): string {
  const { by, move, contact } = volley;
  const name = names ? names[by === 'me' ? 0 : 1] : enemyName;
  if (move.weapon !== 'sonar')
    return sentences(move.weapon && describeMove(move), describeShots(volley, name, names));
  const values = { name, square: formatCoord(move), found: contact ? 'contact' : 'nothing' };
  return by === 'me' && !names
    ? t('You used sonar at {square}: {found, select, contact {contact} other {no contact}}.', values)
    : t('{name} used sonar at {square}: {found, select, contact {contact} other {no contact}}.', values);
}

function describeShots({ by, shots }: MoveEntry, name: string, names: Sides['names']): string {
  if (shots.length === 1) {
    const values = { name, ...valuesOf(shots[0]!) };
    if (names)
      return t(
        '{name} fired at {square}: {result, select, miss {miss} hit {hit} struck {hit the {ship}} other {sank the {ship}}}.',
        values,
      );
    return by === 'me'
      ? t(
          'You fired at {square}: {result, select, miss {miss} hit {hit} struck {hit their {ship}} other {sank their {ship}}}.',
          values,
        )
      : t(
          '{name} fired at {square}: {result, select, miss {miss} hit {hit} struck {hit your {ship}} other {sank your {ship}}}.',
          values,
        );
  }
  const outcomes = shots.map(valuesOf).map((values) => {
    if (names)
      return t(
        '{square}: {result, select, miss {miss} hit {hit} struck {hit the {ship}} other {sank the {ship}}} // one shot of a volley, by a named player',
        values,
      );
    return by === 'me'
      ? t(
          '{square}: {result, select, miss {miss} hit {hit} struck {hit their {ship}} other {sank their {ship}}} // one shot of your volley',
          values,
        )
      : t(
          '{square}: {result, select, miss {miss} hit {hit} struck {hit your {ship}} other {sank your {ship}}} // one shot of the enemy’s volley',
          values,
        );
  });
  const reports = list('semicolons', outcomes);
  return by === 'me' && !names
    ? t('You fired at {reports}. // as in: You fired at C7: miss; D7: hit.', { reports })
    : t('{name} fired at {reports}. // as in: Ann fired at C7: miss; D7: hit.', { name, reports });
}
