import type { OpponentView } from 'battleships';
import { oneSidedRules } from '../../domain/internal.js';
import type { GameInfo } from './game.js';
import { MODES } from './modes.js';

/** One side's shots, with all that the review must know of their game. */
export type ShotsToJudge = Pick<OpponentView, 'rules' | 'shots'>;

/** The player's shots in a game. */
export function shotsToJudge({ mode }: GameInfo, { rules, shots }: ShotsToJudge): ShotsToJudge {
  return { rules: MODES[mode].isOneSided ? oneSidedRules(rules) : rules, shots };
}
