import type { Coord, OpponentView, Rules, Shot } from '../../domain/types.js';
import { ENGLISH } from '../../languages/Language.js';
import { checkView } from '../checks.js';
import { explainMove } from './explainShot.js';
import { luckOf } from './luck.js';
import { viewBefore } from './positions.js';
import { costOf, isNotable, reviewMoves, type ReviewedMove } from './reviewMoves.js';

/** One shot, compared with the best that could have been fired instead. */
export type ReviewedShot = Shot & {
  /** The odds before the shot, its volley or its weapon, as `[row][col]`. */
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
  /** Up to three moves that gave up the most, worst first. `index` is into `moves` if there are any, or else `shots`. */
  readonly costliest: readonly { readonly index: number; readonly sentence: string }[];
  /** Under rules with weapons: every move, plain shots too. */
  readonly moves?: readonly ReviewedMove[];
};

/** A weapon is judged as a whole, so each of its shots counts as the best that could have been fired. */
function shotsOf({ move, shots, odds, best, rough }: ReviewedMove): ReviewedShot[] {
  const chanceOf = ({ row, col }: Coord): number => odds[row]![col]!;
  return shots.map((shot) => {
    const rival = move.weapon ? shot.at : best;
    return {
      ...shot,
      odds,
      chance: chanceOf(shot.at),
      best: rival,
      bestChance: chanceOf(rival),
      ...(rough && { rough }),
    };
  });
}

/** The accuracy and the luck of reviewed moves. */
export function gradeOf(moves: readonly ReviewedMove[]): Pick<Review, 'accuracy' | 'luck'> {
  const judged = moves.filter(({ unjudged }) => !unjudged);
  const sum = (measure: (made: ReviewedMove) => number, among: typeof moves = judged): number =>
    among.reduce((total, made) => total + measure(made), 0);
  const onOffer = sum(({ bestWorth }) => bestWorth);
  return { accuracy: onOffer > 0 ? sum(({ worth }) => worth) / onOffer : 1, luck: sum(luckOf, moves) };
}

function costliestOf(rules: Rules, moves: readonly ReviewedMove[]): Review['costliest'] {
  return [...moves.keys()]
    .filter((index) => isNotable(moves[index]!))
    .sort((a, b) => costOf(moves[b]!) - costOf(moves[a]!))
    .slice(0, 3)
    .map((index) => ({
      index,
      sentence: ENGLISH.say(explainMove(viewBefore(rules, moves, index), moves[index]!)),
    }));
}

/** Reviews the shots that a view records, and the weapons used. It needs no hidden ship. */
export function reviewShots(view: Pick<OpponentView, 'rules' | 'shots' | 'moves'>): Review {
  const known = checkView(view);
  const moves = reviewMoves(known);
  return {
    shots: moves.flatMap(shotsOf),
    ...gradeOf(moves),
    costliest: costliestOf(known.rules, moves),
    ...(known.rules.weapons && { moves }),
  };
}
