import type { Coord, Placement, Rng, Rules, Strategy } from '../domain/types.js';
import { createAdmiral } from './admiral.js';
import { createCorsair } from './corsair.js';
import { LONG_MEMORY, REMEMBERED_FLEETS } from './habits/limits.js';
import { hideFleet } from './hiding/hideFleet.js';
import { isLearner, type Learner, type OpponentId } from './roster.js';
import { QUICK_STRATEGIES } from './strategies.js';

/** What an enemy did in one finished game: where it hid, and where it fired. */
export type PastGame = { readonly fleet: readonly Placement[]; readonly shots: readonly Coord[] };

/** One side's way of playing a game. With no `place`, its fleet is placed at random. */
export type Tactics = { readonly strategy: Strategy; place?(rules: Rules, rng: Rng): readonly Placement[] };

const LEARNERS_TACTICS: Record<Learner, (past: readonly PastGame[]) => Tactics> = {
  admiral: (past) => ({
    strategy: createAdmiral({ pastFleets: past.slice(-REMEMBERED_FLEETS).map(({ fleet }) => fleet) }),
  }),
  corsair(past) {
    const recent = past.slice(-LONG_MEMORY);
    return {
      strategy: createCorsair(recent.map(({ fleet }) => fleet)),
      place: (rules, rng) => hideFleet(rules, { rng, pastShots: recent.map(({ shots }) => shots) }),
    };
  },
};

/** How an opponent plays, after these past games against the same enemy, oldest first. */
export function tacticsOf(opponent: OpponentId, past: readonly PastGame[] = []): Tactics {
  return isLearner(opponent) ? LEARNERS_TACTICS[opponent](past) : { strategy: QUICK_STRATEGIES[opponent] };
}
