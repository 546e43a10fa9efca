import type { LogEntry } from 'battleships';
import type { ReactElement } from 'react';
import { describeResult } from '../../../domain/internal.js';
import { sideOf, type Names } from '../../model/game.js';
import { volleysOf, type Volley } from '../../model/volleys.js';
import { Spoken } from '../../ui/controls.js';
import { describeAim, type Aim } from './useAim.js';

function sentence({ by, shots }: Volley, names: Names, toOnlooker?: boolean): string {
  const whose = toOnlooker ? 'the' : by === 'me' ? 'their' : 'your';
  const outcomes = shots.map((shot) => describeResult(shot, whose));
  return `${names[sideOf(by)]} fired at ${outcomes.join('; ')}. `;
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
        <span key={from + i}>{sentence(volley, names, toOnlooker)}</span>
      ))}
      {hint && <span>{hint} </span>}
      <span key={`${aiming} ${aim?.isVolley && log.length}`}>{aiming}</span>
      <span key={`after ${log.length}`}>{ending}</span>
    </Spoken>
  );
}
