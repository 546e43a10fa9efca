import type { LogEntry } from '../../domain/index.js';
import type { ReactElement } from 'react';
import { describeResult } from '../../domain/internal.js';
import { volleysOf, type Volley } from './volleys.js';
import { Spoken } from '../controls.js';
import { describeAim, type Aim } from './useAim.js';

type Names = readonly [me: string, enemy: string];

/** "You fired at C7: miss." */
export function describeVolley({ by, shots }: Volley, names: Names, toOnlooker?: boolean): string {
  const whose = toOnlooker ? 'the' : by === 'me' ? 'their' : 'your';
  const outcomes = shots.map((shot) => describeResult(shot, whose));
  return `${names[by === 'me' ? 0 : 1]} fired at ${outcomes.join('; ')}. `;
}

type AnnouncerProps = {
  log: readonly LogEntry[];
  names?: Names;
  /** Whether either side may be listening, so that no ship is called "yours". */
  toOnlooker?: boolean;
  hint?: string;
  aim: Aim | null;
  ending: string;
};

/** Tells a screen reader of the player's latest shots and all since. Only what is added is read out. */
export function Announcer({
  log,
  names = ['You', ''],
  toOnlooker,
  hint,
  aim,
  ending,
}: AnnouncerProps): ReactElement {
  const volleys = volleysOf(log);
  const from = Math.max(
    0,
    volleys.findLastIndex(({ by }) => by === 'me'),
  );
  const aiming = aim ? describeAim(aim) : '';
  return (
    <Spoken as="p" role="status" aria-atomic={false}>
      {volleys.slice(from).map((volley, i) => (
        <span key={from + i}>{describeVolley(volley, names, toOnlooker)}</span>
      ))}
      {hint && <span>{hint} </span>}
      <span key={`${aiming} ${aim?.isVolley && log.length}`}>{aiming}</span>
      <span key={`after ${log.length}`}>{ending}</span>
    </Spoken>
  );
}
