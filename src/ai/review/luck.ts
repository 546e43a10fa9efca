import { indexOf } from '../../domain/grid/coords.js';
import { reachOf } from '../../domain/rules/weapons.js';
import type { Move, MoveResult, OpponentView, Shot } from '../../domain/types.js';
import { movesAt } from '../../domain/views/moves.js';
import { viewAfterMoves } from '../../domain/views/views.js';

type OddsIn = (view: OpponentView) => readonly number[];

/** A torpedo that is no likelier than this to get so far is followed no further. */
const STOPPED = 1e-6;

/** How many of a move's shots struck a ship. */
export function hitsIn({ shots }: MoveResult): number {
  return shots.filter(({ result }) => result !== 'miss').length;
}

/** A move's hits, less the hits expected of it. */
export function luckOf(made: MoveResult & { expectedHits: number }): number {
  return hitsIn(made) - made.expectedHits;
}

/** One ship may lie on several squares of a lane, so each square's odds are worked out after the misses before it. */
function chanceOfTorpedo(before: OpponentView, move: Move, oddsIn: OddsIn): number {
  const { rules } = before;
  const misses: Shot[] = [];
  let running = 1;
  for (const at of reachOf(before, move)) {
    const odds = oddsIn(viewAfterMoves(rules, [...movesAt(before), { move, shots: misses }]));
    running *= 1 - odds[indexOf(at, rules)]!;
    if (running < STOPPED) break;
    misses.push({ at, result: 'miss' });
  }
  return 1 - running;
}

/** The hits that a weapon scores on average, in a position with these odds. */
export function expectedHits(
  before: OpponentView,
  move: Move,
  odds: readonly number[],
  oddsIn: OddsIn,
): number {
  if (move.weapon === 'sonar') return 0;
  if (move.weapon === 'torpedo') return chanceOfTorpedo(before, move, oddsIn);
  return reachOf(before, move).reduce((sum, at) => sum + odds[indexOf(at, before.rules)]!, 0);
}
