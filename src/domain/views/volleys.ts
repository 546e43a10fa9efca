import type { Shot } from '../types.js';

/** Shots in the groups that were fired together. Without volleys each is alone. */
export function inVolleys<S extends Shot>(shots: readonly S[]): S[][] {
  const volleys: S[][] = [];
  for (const shot of shots) {
    if (shot.volley !== undefined && shot.volley === volleys.at(-1)?.[0]!.volley) volleys.at(-1)!.push(shot);
    else volleys.push([shot]);
  }
  return volleys;
}

/** The position among the shots at which this one's volley begins. */
export function startOfVolley(shots: readonly Shot[], index: number): number {
  const volley = shots[index]?.volley;
  return volley === undefined ? index : shots.findIndex((shot) => shot.volley === volley);
}
