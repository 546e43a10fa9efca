import { formatCoord, type Coord, type LogEntry } from 'battleships';
import type { ReactElement } from 'react';
import { Spoken } from '../../ui/controls.js';

function sentence({ by, shot }: LogEntry, enemyName: string): string {
  const outcome = shot.ship ? `sank ${by === 'me' ? 'their' : 'your'} ${shot.ship.name}` : shot.result;
  return `${by === 'me' ? 'You' : enemyName} fired at ${formatCoord(shot.at)}: ${outcome}. `;
}

type AnnouncerProps = {
  log: readonly LogEntry[];
  enemyName?: string;
  hint?: string;
  aim: Coord | null;
  ending: string;
};

/** Tells a screen reader of the player's latest shot and all since. Only what is added is read out. */
export function Announcer({ log, enemyName = '', hint, aim, ending }: AnnouncerProps): ReactElement {
  const from = Math.max(
    0,
    log.findLastIndex((entry) => entry.by === 'me'),
  );
  return (
    <Spoken as="p" role="status" aria-atomic={false}>
      {log.slice(from).map((entry, i) => (
        <span key={from + i}>{sentence(entry, enemyName)}</span>
      ))}
      {hint && <span>{hint} </span>}
      {aim && <span key={formatCoord(aim)}>Aiming at {formatCoord(aim)}. </span>}
      <span key={`after ${log.length}`}>{ending}</span>
    </Spoken>
  );
}
