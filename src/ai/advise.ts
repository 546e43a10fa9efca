import type { Move, OpponentView, Strategy } from '../domain/types.js';
import { chooseSquares } from '../domain/views/chooseSquares.js';
import { targetStateOf } from '../domain/views/targetState.js';
import { chooseMove } from './admiral.js';
import type { Chances } from './odds/chances.js';
import type { PlaceWeights } from './odds/groups.js';
import { survey } from './odds/survey.js';

/** The odds of each square, and the `count` squares that the Admiral would choose by them. A lone one may have a weapon. */
export function advise(
  view: OpponentView,
  count: number,
  placeWeights?: PlaceWeights,
): Chances & { squares: Move[] } {
  const { odds, rough, oddsToChooseBy } = survey(targetStateOf(view), { placeWeights });
  const choose: Strategy = (asked, rng) => {
    const targetState = targetStateOf(asked);
    return chooseMove(asked, targetState, rng, oddsToChooseBy(targetState.pending), () => odds);
  };
  return { odds, rough, squares: chooseSquares(view, count, choose, 'hint') };
}
