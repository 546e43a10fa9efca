const ROUNDING = 1e-9;

/** A share as a whole percentage. Rounding never turns a near thing into a certainty. */
export function percent(share: number): string {
  if (share > ROUNDING && share < 0.005) return 'under 1%';
  return share >= 0.995 && share < 1 - ROUNDING ? 'over 99%' : `${Math.round(share * 100)}%`;
}
