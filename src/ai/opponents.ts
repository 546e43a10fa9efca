import type { Coord, Placement, Rng, Rules, Strategy } from '../domain/types.js';
import { createAdmiral } from './admiral.js';
import { createCorsair } from './corsair.js';
import { LONG_MEMORY, REMEMBERED_FLEETS } from './habits/limits.js';
import { hideFleet } from './hiding/hideFleet.js';
import { cadet, captain, ensign, lieutenant } from './strategies.js';

/** What an enemy did in one finished game: where it hid, and where it fired. */
export type PastGame = { readonly fleet: readonly Placement[]; readonly shots: readonly Coord[] };

/** One side's way of playing a game. With no `place`, its fleet is placed at random. */
export type Tactics = { readonly strategy: Strategy; place?(rules: Rules, rng: Rng): readonly Placement[] };

/**
 * The computer's opponents, by the names that commands take. Each is given the past games against this enemy, oldest
 * first. New ones go last, so that `arena --json` keeps its order.
 */
export const OPPONENTS: Readonly<Record<string, (past: readonly PastGame[]) => Tactics>> = {
  cadet: () => ({ strategy: cadet }),
  lieutenant: () => ({ strategy: lieutenant }),
  captain: () => ({ strategy: captain }),
  admiral: (past) => ({
    strategy: createAdmiral({ pastFleets: past.slice(-REMEMBERED_FLEETS).map(({ fleet }) => fleet) }),
  }),
  ensign: () => ({ strategy: ensign }),
  corsair(past) {
    const recent = past.slice(-LONG_MEMORY);
    return {
      strategy: createCorsair(recent.map(({ fleet }) => fleet)),
      place: (rules, rng) => hideFleet(rules, { rng, pastShots: recent.map(({ shots }) => shots) }),
    };
  },
};
