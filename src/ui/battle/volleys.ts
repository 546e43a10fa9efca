import type { LogEntry, Shot } from '../../domain/types.js';

/** The shots that one side fired together. */
export type Volley = { readonly by: LogEntry['by']; readonly shots: readonly Shot[] };

/** A log in the groups that were fired together. Under rules without volleys each shot is alone. */
export function volleysOf(log: readonly LogEntry[]): Volley[] {
  const volleys: { by: LogEntry['by']; shots: Shot[] }[] = [];
  for (const { by, shot } of log) {
    const last = volleys.at(-1);
    if (last?.by === by && shot.volley !== undefined && shot.volley === last.shots[0]!.volley)
      last.shots.push(shot);
    else volleys.push({ by, shots: [shot] });
  }
  return volleys;
}
