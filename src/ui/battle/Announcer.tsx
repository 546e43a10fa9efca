import type { PlayerSnapshot } from '../../domain/types.js';
import { t } from '../../languages/current.js';
import { describeVolley, type Sides } from './describeVolley.js';
import { News, type NewsItem } from './News.js';
import { describeAim, type Aim } from './useAim.js';
import { volleysOf } from './volleys.js';
import { chargeWords } from './weaponWords.js';
import { useState, type ReactElement } from 'react';

type AnnouncerProps = Sides & {
  snapshot: PlayerSnapshot;
  hint?: string;
  aim: Aim | null;
  ending: string;
};

/** Tells a screen reader of the player's latest move and all since. Only what is added is read out. */
export function Announcer({ snapshot, hint, aim, ending, ...sides }: AnnouncerProps): ReactElement {
  const volleys = volleysOf(snapshot);
  const myLast = volleys.findLastIndex(({ by }) => by === 'me');
  const from = Math.max(0, myLast);
  const items: NewsItem[] = volleys
    .slice(from)
    .map((volley, i) => ({ words: `${describeVolley(volley, sides)} `, occasion: `move ${from + i}` }));

  // The charges are told only with a move that changes them.
  const charges = aim?.arms.view.charges;
  const [told, setTold] = useState({ charges, myLast });
  if (told.charges !== charges) setTold({ charges, myLast });
  if (charges !== undefined && told.myLast === myLast) {
    const words = t('You have {charges}. // as in: You have 3 charges.', { charges: chargeWords(charges) });
    items.push({ words: `${words} `, occasion: 'charges' });
  }

  if (hint) items.push({ words: `${hint} `, occasion: 'hint' });
  const aiming = aim && describeAim(aim);
  if (aiming) items.push({ words: `${aiming} `, occasion: `aim after ${volleys.length}` });
  if (ending) items.push({ words: ending, occasion: `after ${volleys.length}` });
  return <News items={items} />;
}
