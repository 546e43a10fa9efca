import type { MoveEntry, PlayerSnapshot } from '../../domain/types.js';
import { movesIn } from '../../domain/views/moves.js';

/** Both sides' moves, in order, with the shots of each volley joined into one. */
export function volleysOf(snapshot: Pick<PlayerSnapshot, 'log' | 'moves'>): MoveEntry[] {
  const volleys: MoveEntry[] = [];
  for (const entry of movesIn(snapshot)) {
    const [last, volley] = [volleys.at(-1), entry.shots[0]?.volley];
    if (last?.by === entry.by && volley !== undefined && volley === last.shots[0]!.volley)
      volleys[volleys.length - 1] = { ...last, shots: [...last.shots, ...entry.shots] };
    else volleys.push(entry);
  }
  return volleys;
}
