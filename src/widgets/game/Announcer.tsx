import type { LogEntry } from '../../domain/index.js';
import type { ReactElement } from 'react';
import { Spoken } from '../controls.js';
import { describeVolley, type Sides } from './describeVolley.js';
import { describeAim, type Aim } from './useAim.js';
import { volleysOf } from './volleys.js';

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
  return (
    <Spoken as="p" role="status" aria-atomic={false}>
      {volleys.slice(from).map((volley, i) => (
        <span key={from + i}>{describeVolley(volley, sides)} </span>
      ))}
      {hint && <span>{hint} </span>}
      <span key={`${aiming} ${aim?.isVolley && log.length}`}>{aiming && `${aiming} `}</span>
      <span key={`after ${log.length}`}>{ending}</span>
    </Spoken>
  );
}
