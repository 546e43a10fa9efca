import type { LogEntry } from '../../domain/types.js';
import { Spoken } from '../controls.js';
import { describeVolley, type Sides } from './describeVolley.js';
import { describeAim, type Aim } from './useAim.js';
import { volleysOf } from './volleys.js';
import type { ReactElement } from 'react';

type AnnouncerProps = Sides & {
  log: readonly LogEntry[];
  hint?: string;
  aim: Aim | null;
  ending: string;
};

/** Tells a screen reader of the player's latest shots and all since. Only what is added is read out. */
export function Announcer({ log, hint, aim, ending, ...sides }: AnnouncerProps): ReactElement {
  const volleys = volleysOf(log);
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
      {hint && <p>{hint} </p>}
      {aiming && <p key={`${aiming} ${aim?.isVolley && log.length}`}>{aiming} </p>}
      {ending && <p key={`after ${log.length}`}>{ending}</p>}
    </Spoken>
  );
}
