const ROUNDING = 1e-9;

/** A share as a whole percentage. Rounding never turns a near thing into a certainty. */
export function percent(share: number): string {
  if (share > ROUNDING && share < 0.005) return 'under 1%';
  return share >= 0.995 && share < 1 - ROUNDING ? 'over 99%' : `${Math.round(share * 100)}%`;
}

/** A chance in words. A rough estimate says so, goes in steps of 5%, and claims no certainty. */
export function formatChance(chance: number, rough = false): string {
  if (!rough || chance === 0) return percent(chance);
  if (chance < 0.05) return 'roughly 5% or less';
  return `roughly ${Math.min(95, 5 * Math.round(chance * 20))}%`;
}
