import type { Learner } from '../roster.js';
import { LONG_MEMORY, REMEMBERED_FLEETS } from './limits.js';
import { HIDING_BIASES, PLACEMENT_BIASES, type PlacementBias } from './placementBiases.js';

/** How an opponent learns from past fleets. */
export type Learning = {
  readonly remembered: number;
  /** How much a fleet counts beside the next newer one. */
  readonly fading: number;
  /** The chance, between two games, that the player takes up some other way of placing. */
  readonly changeChance: number;
  /** The first is no bias at all. */
  readonly biases: readonly PlacementBias[];
};

const [NONE, ...HABITS] = PLACEMENT_BIASES;
const PRIOR_OF_HIDING = HIDING_BIASES.reduce((sum, { prior }) => sum + prior, 0);

/** How each learner learns. */
export const LEARNING: Readonly<Record<Learner, Learning>> = {
  admiral: { remembered: REMEMBERED_FLEETS, fading: 0.93, changeChance: 0.08, biases: PLACEMENT_BIASES },
  corsair: {
    remembered: LONG_MEMORY,
    fading: 0.97,
    changeChance: 0.03,
    biases: [{ ...NONE!, prior: NONE!.prior - PRIOR_OF_HIDING }, ...HABITS, ...HIDING_BIASES],
  },
};
