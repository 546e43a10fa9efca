import { shuffledBoard } from '../domain/records/fleets.js';
import { defineRules } from '../domain/rules/rules.js';
import type { GridSize, Placement, Rng } from '../domain/types.js';
import { piecesOf } from './pieces.js';

/** The usual solitaire fleet, and bpg's only one. */
export const ARMADA: readonly number[] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

/** A random layout in which no ships touch. */
export function noTouchLayout(
  { rows, cols }: GridSize,
  fleet: readonly number[],
  rng: Rng,
): readonly Placement[] {
  return shuffledBoard(defineRules({ rows, cols, fleet, shipsMayTouch: false }), rng).ownerView().ships;
}

/** So many layouts of the armada, no two of which look the same. The grid must have room for that many. */
export function differentArmadas(size: GridSize, count: number, rng: Rng): (readonly Placement[])[] {
  const layouts = new Map<string, readonly Placement[]>();
  while (layouts.size < count) {
    const layout = noTouchLayout(size, ARMADA, rng);
    layouts.set(piecesOf(layout, size).join(), layout);
  }
  return [...layouts.values()];
}
