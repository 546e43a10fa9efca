import { cadet, captain, createAdmiral, ensign, lieutenant } from '../ai/index.js';
import type { Strategy } from '../domain/index.js';

/** The computer's strategies, by the names that commands take. */
export const OPPONENTS: Record<string, Strategy> = {
  cadet,
  ensign,
  lieutenant,
  captain,
  admiral: createAdmiral(),
};
