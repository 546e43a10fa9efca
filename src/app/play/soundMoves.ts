import type { Seat } from '../../domain/internal.js';
import { landingMs } from '../../react/internal.js';
import { volleysOf } from '../model/volleys.js';
import { playSound } from '../services/sounds.js';

/** Plays the sound of each shot, and of the ending. Returns the function that stops it. */
export function soundMoves(
  seat: Pick<Seat, 'getSnapshot' | 'subscribe'>,
  { cheersBoth = false } = {},
): () => void {
  let heard = seat.getSnapshot();
  return seat.subscribe(() => {
    const now = seat.getSnapshot();
    const shots = now.log.length > heard.log.length ? volleysOf(now.log).at(-1)!.shots : [];
    shots.forEach(({ result }, i) => playSound(result, landingMs(i)));
    if (now.winner && !heard.winner)
      playSound(now.winner === 'me' || cheersBoth ? 'win' : 'loss', landingMs(shots.length));
    heard = now;
  });
}
