import { shipName, t } from '../../../languages/current.js';
import type { Moment } from './useMoment.js';

/** What is said of a sinking, and of the one ship that it may leave. */
export function sinkingWords({ landings, afloat }: Moment, isOwn: boolean): [news: string, left?: string] {
  if (afloat === 0) return [isOwn ? t('Your last ship is lost') : t('The last ship is sunk')];
  const [count, ship] = [landings.length, shipName(landings[0]!.ship!)];
  const left = afloat === 1 ? t('One ship left') : undefined;
  if (isOwn)
    return [count > 1 ? t('Ships lost: {count}', { count }) : t('Your {ship} is lost', { ship }), left];
  return [
    count > 1 ? t('Ships sunk: {count}', { count }) : t('Sank the {ship} // the result of a shot', { ship }),
    left,
  ];
}
