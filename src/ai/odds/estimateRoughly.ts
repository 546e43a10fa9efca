import type { TargetState } from '../../domain/views/targetState.js';
import type { Options } from './groups.js';

const ROUNDS = 40;

/**
 * How many ships take each set of options, when the wounds have too many explanations to list. Every wound
 * attracts the ships that could cover it, and its pull is adjusted until one ship is expected on it.
 */
export function estimateRoughly(targetState: TargetState, all: readonly Options[]): number[] {
  const pull = new Float64Array(targetState.states.length).fill(1);
  const afloat: number[] = [];
  for (const length of targetState.lengths) afloat[length] = (afloat[length] ?? 0) + 1;
  let ships: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const weights = all.map(({ total, wounds }) =>
      wounds.reduce((weight, wound) => weight * pull[wound]!, total),
    );
    const totals: number[] = [];
    all.forEach(({ length }, i) => (totals[length] = (totals[length] ?? 0) + weights[i]!));
    ships = all.map(({ length }, i) => (afloat[length]! * weights[i]!) / (totals[length] || 1));

    const covered = new Float64Array(pull.length);
    const sharedWith = new Float64Array(pull.length);
    all.forEach(({ wounds }, i) => {
      for (const wound of wounds) {
        covered[wound]! += ships[i]!;
        sharedWith[wound] = Math.max(sharedWith[wound]!, wounds.length);
      }
    });
    // Wounds that may share a ship all pull on it at once, so each makes only its part of the correction.
    for (const wound of targetState.wounds)
      if (covered[wound]) pull[wound]! /= covered[wound] ** (1 / sharedWith[wound]!);
  }
  return ships;
}
