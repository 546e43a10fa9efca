import type { Seat } from '../../../domain/types.js';
import { landingMs } from '../../../react/art/landing.js';
import { volleysOf } from '../../../ui/battle/volleys.js';
import { playSound, vibrate } from '../../shell/sounds.js';

/** Plays the sound of each shot, and of the ending. Returns the function that stops it. */
export function soundMoves(
  seat: Pick<Seat, 'getSnapshot' | 'subscribe'>,
  { onOneDevice = false } = {},
): () => void {
  let heard = seat.getSnapshot();
  return seat.subscribe(() => {
    const now = seat.getSnapshot();
    const shots = now.log.length > heard.log.length ? volleysOf(now.log).at(-1)!.shots : [];
    shots.forEach(({ result }, i) => playSound(result, landingMs(i)));
    const isStruck = now.log.at(-1)?.by === 'enemy' && shots.some(({ result }) => result !== 'miss');
    if (isStruck && !onOneDevice) vibrate(shots.some(({ ship }) => ship) ? [70, 50, 160] : 45);
    if (now.winner && !heard.winner)
      playSound(now.winner === 'me' || onOneDevice ? 'win' : 'loss', landingMs(shots.length));
    heard = now;
  });
}
