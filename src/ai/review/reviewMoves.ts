import { coordAt, indexOf } from '../../domain/grid/coords.js';
import { sameMove } from '../../domain/rules/weapons.js';
import type { Move, MoveMade, OpponentView } from '../../domain/types.js';
import { movesAt } from '../../domain/views/moves.js';
import { targetStateOf, type TargetState } from '../../domain/views/targetState.js';
import { inRows } from '../../domain/views/views.js';
import { bestSquares } from '../admiral.js';
import { bestBesideWounds } from '../besideWounds.js';
import type { PlaceWeights } from '../odds/groups.js';
import { survey, type Survey, type SurveyOptions } from '../odds/survey.js';
import { formatChance } from '../percent.js';
import { TIE } from '../tie.js';
import { bestAims, worthOf } from '../weapons/aims.js';
import { expectedHits } from './luck.js';
import { madeWith, viewBefore } from './positions.js';
import type { OnProgress } from './progress.js';

/** One move, compared with the best of its kind: a shot with the other shots, and a weapon with its other aims. */
export type ReviewedMove = MoveMade & {
  /** The odds before the move or its volley, as `[row][col]`. */
  readonly odds: readonly (readonly number[])[];
  /** A plain shot's chance of a hit. A weapon at its best aim is worth as much as the likeliest square. */
  readonly worth: number;
  /** The best move of its kind, or the move itself if a hint would have picked it. */
  readonly best: Move;
  readonly bestWorth: number;
  readonly expectedHits: number;
  /** Present if the odds are only a rough estimate, as on a packed grid. */
  readonly rough?: true;
  /** Present if the player did not choose the move. */
  readonly unjudged?: true;
};

/** What `reviewMoves` takes. */
type ReviewOptions = {
  readonly onProgress?: OnProgress;
  /** The positions of the moves that were not the player's choice. */
  readonly unjudged?: readonly number[];
  /** How the fleet was drawn, if not uniformly. */
  readonly placeWeights?: PlaceWeights;
};

/** Above so many squares, a game has too many positions to count each with care. */
const LARGE_GRID = 150;
/** A move that gave up less than this is not worth a remark. */
const NOTABLE_COST = 0.02;

/** The chance of a hit that a move gave up. */
export function costOf({ worth, bestWorth }: ReviewedMove): number {
  return bestWorth - worth;
}

/** Whether a move gave up enough for a remark, and enough to show in the percentages. */
export function isNotable(reviewed: ReviewedMove): boolean {
  const { move, worth, bestWorth, rough } = reviewed;
  const shows = !!move.weapon || formatChance(worth, rough) !== formatChance(bestWorth, rough);
  return costOf(reviewed) >= NOTABLE_COST && shows;
}

/** The squares of a volley that a hint or the Admiral would have called too, in whatever order. */
function approvedAmong(
  called: readonly number[],
  targetState: TargetState,
  { odds, oddsToChooseBy }: Survey,
): number[] {
  if (called.length === 1 && bestBesideWounds(targetState, odds).includes(called[0]!)) return [...called];
  const approved: number[] = [];
  while (approved.length < called.length) {
    const best = bestSquares({ ...targetState, pending: approved }, oddsToChooseBy(approved));
    const next = called.find((square) => best.includes(square));
    if (next === undefined) break;
    approved.push(next);
  }
  return approved;
}

/** Judges the shots fired together by what was known before the first. A lone shot is a volley of one. */
function reviewVolley(
  before: OpponentView,
  volley: readonly MoveMade[],
  options: SurveyOptions,
): ReviewedMove[] {
  const { rules } = before;
  const targetState = targetStateOf(before);
  const surveyed = survey(targetState, options);
  const { odds, rough } = surveyed;
  const called = volley.map(({ move }) => indexOf(move, rules));
  const approved = approvedAmong(called, targetState, surveyed);

  // The poorest call is set against the likeliest square passed over, the next poorest against the next, and so on.
  const passedOver = [...odds.keys()]
    .filter((square) => !called.includes(square))
    .sort((a, b) => odds[b]! - odds[a]!);
  const doubtful = called.filter((square) => !approved.includes(square)).sort((a, b) => odds[a]! - odds[b]!);

  return volley.map((made, i) => {
    const square = called[i]!;
    const rival = passedOver[doubtful.indexOf(square)] ?? square;
    const best = odds[square]! > odds[rival]! - TIE ? square : rival;
    return {
      ...made,
      odds: inRows(odds, rules.cols),
      worth: odds[square]!,
      best: coordAt(best, rules),
      bestWorth: odds[best]!,
      expectedHits: odds[square]!,
      ...(rough && { rough }),
    };
  });
}

/** Each weapon's worth is in units of its own, so it is scaled to count as the plain shot that could have been fired. */
function reviewWeapon(before: OpponentView, made: MoveMade, options: SurveyOptions): ReviewedMove {
  const { move } = made;
  // A hint is never hurried, and its aim must be the best by these odds.
  const { odds, rough } = survey(targetStateOf(before), { ...options, isHurried: false });
  const aims = bestAims(before, odds, move.weapon!);
  const worth = worthOf(before, odds, move);
  const isBest = worth > aims.worth - TIE || aims.moves.some((aim) => sameMove(aim, move));
  const bestWorth = Math.max(...odds);
  return {
    ...made,
    odds: inRows(odds, before.rules.cols),
    worth: isBest ? bestWorth : (bestWorth * worth) / aims.worth,
    best: isBest ? move : aims.moves[0]!,
    bestWorth,
    expectedHits: expectedHits(before, move, odds, (view) => survey(targetStateOf(view), options).odds),
    ...(rough && { rough }),
  };
}

/** Reviews each move that a view records. */
export function reviewMoves(
  view: Pick<OpponentView, 'rules' | 'shots' | 'moves'>,
  { onProgress, unjudged = [], placeWeights }: ReviewOptions = {},
): ReviewedMove[] {
  const { rules } = view;
  const moves = movesAt(view);
  const options = { placeWeights, isHurried: rules.rows * rules.cols > LARGE_GRID };
  const reviewed: ReviewedMove[] = [];
  while (reviewed.length < moves.length) {
    onProgress?.(reviewed.length / moves.length);
    const before = viewBefore(rules, moves, reviewed.length);
    const together = madeWith(moves, reviewed.length);
    if (together[0]!.move.weapon) reviewed.push(reviewWeapon(before, together[0]!, options));
    else reviewed.push(...reviewVolley(before, together, options));
  }
  return reviewed.map((made, i) =>
    unjudged.includes(i) ? { ...made, best: made.move, bestWorth: made.worth, unjudged: true } : made,
  );
}
