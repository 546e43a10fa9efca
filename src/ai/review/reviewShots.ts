import { coordAt, indexOf } from '../../domain/grid/coords.js';
import type { Coord, OpponentView, Shot } from '../../domain/types.js';
import { targetStateOf, type TargetState } from '../../domain/views/targetState.js';
import { inRows, viewAfter } from '../../domain/views/views.js';
import { inVolleys, startOfVolley } from '../../domain/views/volleys.js';
import { ENGLISH } from '../../languages/Language.js';
import { bestSquares } from '../admiral.js';
import { checkView } from '../checks.js';
import type { PlaceWeights } from '../odds/groups.js';
import { survey, type Survey } from '../odds/survey.js';
import { formatChance } from '../percent.js';
import { explainShot } from './explainShot.js';
import { luckOf } from './luck.js';
import type { OnProgress } from './progress.js';

/** One shot, compared with the best that could have been fired instead. */
export type ReviewedShot = Shot & {
  /** The odds before the shot or its volley, as `[row][col]`. */
  readonly odds: readonly (readonly number[])[];
  readonly chance: number;
  /** The likeliest square, or the shot's own if a hint would have picked it. */
  readonly best: Coord;
  readonly bestChance: number;
  /** Present if the odds are only a rough estimate, as on a packed grid. */
  readonly rough?: true;
};

/** One side's shooting, with skill and luck told apart. The odds assume a fleet placed at random. */
export type Review = {
  readonly shots: readonly ReviewedShot[];
  /** The chances taken over the best chances on offer, from 0 to 1. */
  readonly accuracy: number;
  /** Hits scored less hits expected. */
  readonly luck: number;
  /** Up to three shots that gave up the most, worst first. `index` is into `shots`. */
  readonly costliest: readonly { readonly index: number; readonly sentence: string }[];
};

/** Above so many squares, a game has too many positions to count each with care. */
const LARGE_GRID = 150;
/** A shot that gave up less than this is not worth a remark. */
const NOTABLE_COST = 0.02;
const TIE = 1e-9;

/** Whether a shot gave up enough for a remark, and enough to show in the percentages. */
export function isNotable({ chance, bestChance, rough }: ReviewedShot): boolean {
  return (
    bestChance - chance >= NOTABLE_COST && formatChance(chance, rough) !== formatChance(bestChance, rough)
  );
}

/** The squares of a volley that a hint would have called too, in whatever order. */
function approvedAmong(
  called: readonly number[],
  targetState: TargetState,
  { oddsToChooseBy }: Survey,
): number[] {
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
  volley: readonly Shot[],
  placeWeights?: PlaceWeights,
): ReviewedShot[] {
  const { rules } = before;
  const targetState = targetStateOf(before);
  const surveyed = survey(targetState, { placeWeights, isHurried: targetState.states.length > LARGE_GRID });
  const { odds, rough } = surveyed;
  const called = volley.map((shot) => indexOf(shot.at, rules));
  const approved = approvedAmong(called, targetState, surveyed);

  // The poorest call is set against the likeliest square passed over, the next poorest against the next, and so on.
  const passedOver = [...odds.keys()]
    .filter((square) => !called.includes(square))
    .sort((a, b) => odds[b]! - odds[a]!);
  const doubtful = called.filter((square) => !approved.includes(square)).sort((a, b) => odds[a]! - odds[b]!);

  return volley.map((shot, i) => {
    const square = called[i]!;
    const rival = passedOver[doubtful.indexOf(square)] ?? square;
    const best = odds[square]! > odds[rival]! - TIE ? square : rival;
    return {
      ...shot,
      odds: inRows(odds, rules.cols),
      chance: odds[square]!,
      best: coordAt(best, rules),
      bestChance: odds[best]!,
      ...(rough && { rough }),
    };
  });
}

/** Reviews the shots that a view records. It needs no hidden ship. */
export function reviewShots(view: Pick<OpponentView, 'rules' | 'shots'>): Review {
  return reviewWithProgress(checkView(view));
}

/**
 * `reviewShots`, telling how far it has got. The shots at the positions in `unjudged` were not the player's choice.
 * With `placeWeights`, the odds are those of a fleet drawn by them.
 */
export function reviewWithProgress(
  { rules, shots: fired }: Pick<OpponentView, 'rules' | 'shots'>,
  onProgress?: OnProgress,
  unjudged: readonly number[] = [],
  placeWeights?: PlaceWeights,
): Review {
  const before = (index: number): OpponentView =>
    viewAfter(rules, fired.slice(0, startOfVolley(fired, index)));
  const shots: ReviewedShot[] = [];
  for (const volley of inVolleys(fired)) {
    onProgress?.(shots.length / fired.length);
    shots.push(...reviewVolley(before(shots.length), volley, placeWeights));
  }
  for (const i of unjudged) shots[i] = { ...shots[i]!, best: shots[i]!.at, bestChance: shots[i]!.chance };
  const judged = shots.filter((_, i) => !unjudged.includes(i));
  const sum = (measure: (shot: ReviewedShot) => number, among = judged): number =>
    among.reduce((total, shot) => total + measure(shot), 0);
  const costOf = (index: number): number => shots[index]!.bestChance - shots[index]!.chance;
  const onOffer = sum((shot) => shot.bestChance);
  return {
    shots,
    accuracy: onOffer > 0 ? sum((shot) => shot.chance) / onOffer : 1,
    luck: sum(luckOf, shots),
    costliest: [...shots.keys()]
      .filter((index) => isNotable(shots[index]!))
      .sort((a, b) => costOf(b) - costOf(a))
      .slice(0, 3)
      .map((index) => ({ index, sentence: ENGLISH.say(explainShot(before(index), shots[index]!)) })),
  };
}
