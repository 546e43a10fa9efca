import type { PlayerSnapshot } from '../../domain/types.js';
import { t } from '../../languages/current.js';
import { Spoken } from '../controls.js';
import { describeVolley, type Sides } from './describeVolley.js';
import { describeAim, type Aim } from './useAim.js';
import { volleysOf } from './volleys.js';
import { chargeWords } from './weaponWords.js';
import type { ReactElement } from 'react';

type AnnouncerProps = Sides & {
  snapshot: PlayerSnapshot;
  hint?: string;
  aim: Aim | null;
  ending: string;
};

/** Tells a screen reader of the player's latest move and all since. Only what is added is read out. */
export function Announcer({ snapshot, hint, aim, ending, ...sides }: AnnouncerProps): ReactElement {
  const volleys = volleysOf(snapshot);
  const charges = aim?.arms.view.charges;
  const from = Math.max(
    0,
    volleys.findLastIndex(({ by }) => by === 'me'),
  );
  const aiming = aim ? describeAim(aim) : '';
  // Paragraphs, because Chromium runs spans into one text, which is then read again from its start.
  return (
    <Spoken as="div" role="status" aria-atomic={false}>
      {volleys.slice(from).map((volley, i) => (
        <p key={from + i}>{describeVolley(volley, sides)} </p>
      ))}
      {charges !== undefined && (
        <p key={`charges ${charges}`}>
          {t('You have {charges}. // as in: You have 3 charges.', { charges: chargeWords(charges) })}{' '}
        </p>
      )}
      {hint && <p>{hint} </p>}
      {aiming && <p key={`${aiming} ${aim?.isVolley && volleys.length}`}>{aiming} </p>}
      {ending && <p key={`after ${volleys.length}`}>{ending}</p>}
    </Spoken>
  );
}
