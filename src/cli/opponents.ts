import { cadet, captain, createAdmiral, ensign, lieutenant } from '../ai/index.js';
import type { Strategy } from '../domain/index.js';

/** The computer's strategies, by the names that commands take. New ones go last, so that `arena --json` keeps its order. */
export const OPPONENTS: Record<string, Strategy> = {
  cadet,
  lieutenant,
  captain,
  admiral: createAdmiral(),
  ensign,
};
