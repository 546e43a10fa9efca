import { coordAt, indexOf } from '../domain/grid/coords.js';
import { pickTarget } from '../domain/support/rng.js';
import type { Move, OpponentView, Strategy } from '../domain/types.js';
import { chooseSquares } from '../domain/views/chooseSquares.js';
import { isBesideWound, targetStateOf } from '../domain/views/targetState.js';
import { chooseMove } from './admiral.js';
import { bestBesideWounds } from './besideWounds.js';
import type { Chances } from './odds/chances.js';
import type { PlaceWeights } from './odds/groups.js';
import { survey } from './odds/survey.js';

/**
 * The odds of each square, and the `count` squares that the Admiral would choose by them. A lone one may have a weapon.
 * The Admiral may step away from a wound to search as well. Advice stays beside it, as the coach teaches.
 */
export function advise(
  view: OpponentView,
  count: number,
  placeWeights?: PlaceWeights,
): Chances & { squares: Move[] } {
  const { odds, rough, oddsToChooseBy } = survey(targetStateOf(view), { placeWeights });
  const choose: Strategy = (asked, rng) => {
    const targetState = targetStateOf(asked);
    const move = chooseMove(asked, targetState, rng, oddsToChooseBy(targetState.pending), () => odds);
    if (count > 1 || move.weapon || isBesideWound(targetState, indexOf(move, view.rules))) return move;
    const beside = bestBesideWounds(targetState, odds);
    return beside.length > 0 ? coordAt(pickTarget(beside, rng), view.rules) : move;
  };
  return { odds, rough, squares: chooseSquares(view, count, choose, 'hint') };
}
