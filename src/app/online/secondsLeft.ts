import type { LiveStatus } from '../../live/RemotePlayer.js';

/** The seconds left to arrange, or for this turn. The clock stops while the server is down, so with no connection they are not known. */
export function secondsLeft({ connection, deadline, refusal }: LiveStatus): number | null {
  if (deadline === null || connection !== 'connected' || refusal?.code === 'fault') return null;
  return Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
}
