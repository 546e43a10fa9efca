import { coordAt, indexOf, sameCoord, stepsBetween } from '../../domain/grid/coords.js';
import type { List } from '../../domain/support/phrase.js';
import type { Coord, OpponentView, Rules } from '../../domain/types.js';
import { squaresWithRoom, targetStateOf, type TargetState } from '../../domain/views/targetState.js';
import { viewAfter } from '../../domain/views/views.js';
import { startOfVolley } from '../../domain/views/volleys.js';
import { ringOf } from '../habits/placementBiases.js';
import { explainShot } from './explainShot.js';
import { isNotable, type ReviewedShot } from './reviewShots.js';

/** The kinds of mistake that the coach can name. */
export const MISTAKES = ['no-room', 'left-wounded', 'off-line', 'too-tight', 'edge-early'] as const;
/** One of them. */
export type Mistake = (typeof MISTAKES)[number];

/** Every shot with one kind of mistake. */
export type Lesson = {
  readonly kind: Mistake;
  /** Positions among the shots, costliest first. */
  readonly shots: readonly number[];
  /** The chances of a hit that they gave up, in all. */
  readonly cost: number;
  /** An explanation of the costliest shot. */
  readonly example: List;
};

/** Until this share of the grid has been fired at, the middle still counts as unsearched. */
const EARLY = 0.4;
/** A kind of mistake that gave up fewer hits than this, in all, is not worth working on. */
const LEAST_COST = 0.5;

function woundMistake(targetState: TargetState, at: Coord, best: Coord): Mistake | undefined {
  const wounds = targetState.wounds.map((wound) => coordAt(wound, targetState.rules));
  const beside = (square: Coord): Coord[] => wounds.filter((wound) => stepsBetween(wound, square) === 1);
  const extendsLine = (square: Coord): boolean =>
    beside(square).some(({ row, col }) =>
      wounds.some((other) => sameCoord(other, { row: 2 * row - square.row, col: 2 * col - square.col })),
    );
  if (beside(best).length === 0) return undefined;
  if (beside(at).length === 0) return 'left-wounded';
  return extendsLine(best) && !extendsLine(at) ? 'off-line' : undefined;
}

function searchMistake({ rules, shots, afloat }: OpponentView, at: Coord, best: Coord): Mistake | undefined {
  const shortest = Math.min(...afloat.map(({ length }) => length));
  const isCramped = (square: Coord): boolean =>
    shots.some(
      ({ at: tried, result }) =>
        result === 'miss' &&
        (tried.row === square.row || tried.col === square.col) &&
        stepsBetween(tried, square) < shortest,
    );
  if (isCramped(at) && !isCramped(best)) return 'too-tight';
  const isEarly = shots.length < EARLY * rules.rows * rules.cols;
  return isEarly && ringOf(at, rules) === 0 && ringOf(best, rules) > 0 ? 'edge-early' : undefined;
}

function mistakeIn(before: OpponentView, { at, best }: ReviewedShot): Mistake | undefined {
  const targetState = targetStateOf(before);
  if (!squaresWithRoom(targetState).includes(indexOf(at, before.rules))) return 'no-room';
  return targetState.wounds.length > 0
    ? woundMistake(targetState, at, best)
    : searchMistake(before, at, best);
}

/**
 * The mistakes among reviewed shots, by kind, costliest first. Only a shot that the review charges for can be one,
 * and a kind that cost less than `leastCost` hits is left out.
 */
export function lessonsFrom(
  rules: Rules,
  shots: readonly ReviewedShot[],
  { isSpread = false, leastCost = LEAST_COST } = {},
): Lesson[] {
  const before = (index: number): OpponentView =>
    viewAfter(rules, shots.slice(0, startOfVolley(shots, index)));
  const costOf = (index: number): number => shots[index]!.bestChance - shots[index]!.chance;
  const kinds = shots.map((shot, index) => (isNotable(shot) ? mistakeIn(before(index), shot) : undefined));
  // Against a fleet that is spread evenly, the middle is no better a start than the edge.
  const named = MISTAKES.filter((kind) => !(isSpread && kind === 'edge-early'));
  return named
    .flatMap((kind) => {
      const own = [...shots.keys()]
        .filter((index) => kinds[index] === kind)
        .sort((a, b) => costOf(b) - costOf(a));
      const cost = own.reduce((sum, index) => sum + costOf(index), 0);
      if (own.length === 0 || cost < leastCost) return [];
      return { kind, shots: own, cost, example: explainShot(before(own[0]!), shots[own[0]!]!) };
    })
    .sort((a, b) => b.cost - a.cost);
}
