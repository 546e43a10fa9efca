import { formatCoord } from '../../domain/grid/coords.js';
import { list, type Values } from '../../domain/support/phrase.js';
import type { Shot } from '../../domain/types.js';
import { shipPhrase } from '../../domain/views/shipPhrase.js';
import { t } from '../../languages/current.js';
import type { Volley } from './volleys.js';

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

/** "You fired at C7: miss." */
export function describeVolley({ by, shots }: Volley, { enemyName = '', names }: Sides): string {
  const name = names ? names[by === 'me' ? 0 : 1] : enemyName;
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
