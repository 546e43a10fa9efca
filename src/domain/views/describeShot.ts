import { formatCoord } from '../grid/coords.js';
import { checkObject } from '../support/errors.js';
import type { LogEntry, Shot } from '../types.js';

/** "C7: miss", or "C7: sank their Cruiser". */
export function describeResult({ at, result, ship, struck }: Shot, whose: 'the' | 'their' | 'your'): string {
  const outcome = ship ? `sank ${whose} ${ship.name}` : struck ? `hit ${whose} ${struck.name}` : result;
  return `${formatCoord(at)}: ${outcome}`;
}

/** A sentence for a `status` region, such as "You fired at C7: hit." With no shot it is empty. */
export function describeShot(shot: Shot | LogEntry | undefined): string {
  if (!shot) return '';
  checkObject('A shot', shot);
  if (!('by' in shot)) return `${describeResult(shot, 'the')}.`;
  return shot.by === 'me'
    ? `You fired at ${describeResult(shot.shot, 'their')}.`
    : `They fired at ${describeResult(shot.shot, 'your')}.`;
}
