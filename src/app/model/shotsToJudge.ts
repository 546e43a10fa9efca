import type { OpponentView } from 'battleships';
import { oneSidedRules } from '../../domain/internal.js';
import { spreadsFleets } from './cast.js';
import type { GameInfo } from './game.js';
import { MODES } from './modes.js';

/** One side's shots, with all that the review must know of their game. */
export type ShotsToJudge = Pick<OpponentView, 'rules' | 'shots'> & {
  /** Whether the fleet that they sought was spread as the Corsair's is. */
  readonly isSpread?: boolean;
};

/** The player's shots in a game. */
export function shotsToJudge({ mode, opponent }: GameInfo, { rules, shots }: ShotsToJudge): ShotsToJudge {
  return {
    rules: MODES[mode].isOneSided ? oneSidedRules(rules) : rules,
    shots,
    isSpread: spreadsFleets(opponent),
  };
}
