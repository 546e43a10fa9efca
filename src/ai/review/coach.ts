import { coordAt, formatCoord, indexOf, sameCoord, stepsBetween } from '../../domain/grid/coords.js';
import { areaOf, MOST_CHARGES } from '../../domain/rules/weapons.js';
import { list, phrase, type List } from '../../domain/support/phrase.js';
import type { Coord, Move, OpponentView, Rules } from '../../domain/types.js';
import { squaresWithRoom, targetStateOf, type TargetState } from '../../domain/views/targetState.js';
import { advise } from '../advise.js';
import { ringOf } from '../habits/placementBiases.js';
import type { PlaceWeights } from '../odds/groups.js';
import { explainMove } from './explainShot.js';
import { hitsIn } from './luck.js';
import { viewBefore } from './positions.js';
import { costOf, isNotable, type ReviewedMove } from './reviewMoves.js';

/** The kinds of mistake that the coach can name. */
export const MISTAKES = [
  'no-room',
  'left-wounded',
  'off-line',
  'too-tight',
  'edge-early',
  'left-contact',
  'poor-aim',
  'lost-charge',
] as const;
/** A kind of mistake. */
export type Mistake = (typeof MISTAKES)[number];

/** Every move with one kind of mistake. */
export type Lesson = {
  readonly kind: Mistake;
  /** Positions among the moves, costliest first. */
  readonly shots: readonly number[];
  /** The chances of a hit that they gave up, in all. */
  readonly cost: number;
  /** An explanation of the costliest move. */
  readonly example: List;
};

type Fault = { readonly kind: Mistake; readonly cost: number; explain(): List };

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

function mistakeIn(before: OpponentView, { move, best }: ReviewedMove): Mistake | undefined {
  const { rules } = before;
  const targetState = targetStateOf(before);
  const follows = (aim: Move): boolean =>
    areaOf(aim, rules).some((at) => targetState.contacts.flat().includes(indexOf(at, rules)));
  const leftContact = follows(best) && !follows(move) ? 'left-contact' : undefined;
  if (move.weapon) return (move.weapon !== 'sonar' && leftContact) || 'poor-aim';
  if (!squaresWithRoom(targetState).includes(indexOf(move, rules))) return 'no-room';
  if (targetState.wounds.length > 0) return woundMistake(targetState, move, best) ?? leftContact;
  return follows(best) ? leftContact : searchMistake(before, move, best);
}

/** Whether a miss earned nothing because the charges were full, where a hint would have spent some. */
function losesCharge(before: OpponentView, made: ReviewedMove, placeWeights?: PlaceWeights): boolean {
  if (made.unjudged || made.move.weapon || hitsIn(made) > 0 || before.charges !== MOST_CHARGES) return false;
  return !!advise(before, 1, placeWeights).squares[0]!.weapon;
}

function faultsIn(before: OpponentView, made: ReviewedMove, placeWeights?: PlaceWeights): Fault[] {
  const faults: Fault[] = [];
  const kind = isNotable(made) && mistakeIn(before, made);
  if (kind) faults.push({ kind, cost: costOf(made), explain: () => explainMove(before, made) });
  if (losesCharge(before, made, placeWeights)) {
    const lost = phrase('The miss on {square} earned nothing, as the charges were already full.', {
      square: formatCoord(made.move),
    });
    // A charge saves about one turn of searching, so it is worth a shot at the best square.
    faults.push({ kind: 'lost-charge', cost: made.bestWorth, explain: () => list('sentences', [lost]) });
  }
  return faults;
}

/**
 * The mistakes among reviewed moves, by kind, costliest first. A move that a hint would have picked is never one, and
 * a kind that cost less than `leastCost` hits is left out. `spread` is how the fleet was drawn, if it was spread evenly.
 */
export function lessonsFrom(
  rules: Rules,
  moves: readonly ReviewedMove[],
  { spread, leastCost = LEAST_COST }: { spread?: PlaceWeights; leastCost?: number } = {},
): Lesson[] {
  const faults = moves.flatMap((made, index) =>
    faultsIn(viewBefore(rules, moves, index), made, spread).map((fault) => ({ ...fault, index })),
  );
  // Against a fleet that is spread evenly, the middle is no better a start than the edge.
  const named = MISTAKES.filter((kind) => !(spread && kind === 'edge-early'));
  return named
    .flatMap((kind) => {
      const own = faults.filter((fault) => fault.kind === kind).sort((a, b) => b.cost - a.cost);
      const cost = own.reduce((sum, fault) => sum + fault.cost, 0);
      if (own.length === 0 || cost < leastCost) return [];
      return { kind, shots: own.map(({ index }) => index), cost, example: own[0]!.explain() };
    })
    .sort((a, b) => b.cost - a.cost);
}
