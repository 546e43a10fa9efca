import type { Seat } from '../../domain/internal.js';
import { playSound } from '../services/sounds.js';

/** Plays the sound of each shot, and of the ending. Returns the function that stops it. */
export function soundMoves(seat: Pick<Seat, 'getSnapshot' | 'subscribe'>): () => void {
  return seat.subscribe(() => {
    const { log, winner, resigned } = seat.getSnapshot();
    if (!resigned) playSound(log.at(-1)!.shot.result);
    if (winner) playSound(winner === 'me' ? 'win' : 'loss');
  });
}
