import { coordAt } from '../domain/grid/coords.js';
import { pickTarget } from '../domain/support/rng.js';
import type { Coord, OpponentView, Strategy } from '../domain/types.js';
import { chooseSquares } from '../domain/views/chooseSquares.js';
import { orAnyUntried, targetStateOf } from '../domain/views/targetState.js';
import { bestSquares } from './admiral.js';
import type { Chances } from './odds/chances.js';
import type { PlaceWeights } from './odds/groups.js';
import { survey } from './odds/survey.js';

/** The odds of each square, and the `count` squares that the Admiral would choose by them. */
export function advise(
  view: OpponentView,
  count: number,
  placeWeights?: PlaceWeights,
): Chances & { squares: Coord[] } {
  const { odds, rough, oddsToChooseBy } = survey(targetStateOf(view), { placeWeights });
  const choose: Strategy = (asked, rng) => {
    const targetState = targetStateOf(asked);
    const best = bestSquares(targetState, oddsToChooseBy(targetState.pending));
    return coordAt(pickTarget(orAnyUntried(best, asked), rng), view.rules);
  };
  return { odds, rough, squares: chooseSquares(view, count, choose, 'hint') };
}
