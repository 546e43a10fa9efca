import type { OpponentView } from '../../domain/types.js';
import { targetStateOf } from '../../domain/views/targetState.js';
import { inRows } from '../../domain/views/views.js';
import { checkView } from '../checks.js';
import { survey } from './survey.js';

/**
 * The chance that a shot hits, as `[row][col]`, if the fleet was placed uniformly at random. A square already
 * fired at has 0, and the rest add up to the ship squares not yet hit. It is exact once few layouts remain, and a
 * close estimate before that, but only a rough one on a very large or tightly packed grid.
 * A pending square has 0 too, and leaves the others as they were.
 */
export function hitOdds(view: OpponentView): number[][] {
  const targetState = targetStateOf(checkView(view));
  const { odds } = survey(targetState);
  // A call that has not been answered tells nothing of the other squares.
  for (const square of targetState.pending) odds[square] = 0;
  return inRows(odds, targetState.rules.cols);
}
