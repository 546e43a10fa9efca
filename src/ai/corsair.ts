import type { Strategy } from '../domain/types.js';
import { createThinker } from './admiral.js';
import { checked } from './checks.js';
import type { PastFleets } from './habits/habitWeights.js';

/** The Corsair's shooting: the Admiral's, with a longer memory and more theories. It hides by `hideFleet`. */
export function createCorsair(pastFleets: PastFleets): Strategy {
  const think = createThinker('corsair', pastFleets);
  return checked((view, rng) => think(view, rng).at);
}
