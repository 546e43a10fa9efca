import type { GridSize, MoveEntry, Seat } from '../../../domain/types.js';
import { movesIn } from '../../../domain/views/moves.js';
import { landingMs, landingTimes } from '../../../react/art/landing.js';
import { volleysOf } from '../../../ui/battle/volleys.js';
import { playSound, vibrate } from '../../shell/sounds.js';

/** Plays a move in time with the board. Returns how many milliseconds it takes to land. */
function soundMove(made: MoveEntry, size: GridSize): number {
  const { move, shots, contact } = made;
  const times = landingTimes(made, size);
  if (move.weapon) playSound(move.weapon);
  if (contact) playSound('contact');
  shots.forEach(({ result }, i) => {
    // A torpedo makes no splash until its run ends.
    if (move.weapon !== 'torpedo' || i === shots.length - 1) playSound(result, times[i]);
  });
  return Math.max(0, ...times) + landingMs(1);
}

/** Plays the sound of each move, and of the ending. Returns the function that stops it. */
export function soundMoves(
  seat: Pick<Seat, 'getSnapshot' | 'subscribe'>,
  { onOneDevice = false } = {},
): () => void {
  let heard = seat.getSnapshot();
  return seat.subscribe(() => {
    const now = seat.getSnapshot();
    const made = movesIn(now).length > movesIn(heard).length ? volleysOf(now).at(-1) : undefined;
    const landedMs = made ? soundMove(made, now.own.rules) : 0;
    const isStruck = made?.by === 'enemy' && made.shots.some(({ result }) => result !== 'miss');
    if (isStruck && !onOneDevice) vibrate(made.shots.some(({ ship }) => ship) ? [70, 50, 160] : 45);
    if (now.winner && !heard.winner) playSound(now.winner === 'me' || onOneDevice ? 'win' : 'loss', landedMs);
    heard = now;
  });
}
