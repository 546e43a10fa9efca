import { coordAt } from '../domain/grid/coords.js';
import { sameRules } from '../domain/rules/rules.js';
import { shotsInOneSidedTurn, sinkingDisarms } from '../domain/rules/turns.js';
import { pickTarget } from '../domain/support/rng.js';
import { sumOf } from '../domain/support/sumOf.js';
import type { Move, OpponentView, Placement, Rng, Rules, Strategy } from '../domain/types.js';
import {
  orAnyUntried,
  squaresWithRoom,
  targetStateOf,
  type TargetState,
} from '../domain/views/targetState.js';
import { checked, checkList } from './checks.js';
import { coverSquares, latticeSquares } from './cover.js';
import { expectationFrom } from './habits/expectation.js';
import { learnFrom, type PastFleets } from './habits/habitWeights.js';
import type { Learner } from './roster.js';
import { chancesFrom, isCrowded, isRoomy, type Chances } from './odds/chances.js';
import { oddsOfSample, totalOdds, type Forecast } from './odds/forecast.js';
import { countLayouts } from './odds/sampleLayouts.js';
import { survey } from './odds/survey.js';
import { TIE } from './tie.js';
import { squaresToFollow, weaponMoves } from './weapons/weaponMoves.js';

/** What `createAdmiral` takes. */
export type AdmiralOptions = {
  /** The same player's fleets from earlier games, oldest first. Any that are not legal under the rules in play are ignored. */
  readonly pastFleets?: readonly (readonly Placement[])[];
};

type Odds = Forecast['byLength'];

/** Added to the odds of squares that also serve the search for the shortest ship, with which most games end. */
const BONUS = 0.15;
/** A square with under this share of the usual odds is one that a habit rules out, and needs no searching. */
const UNLIKELY = 0.1;
/** The score of a sure hit in fixed volleys while a ship is unfound. It reveals nothing, so it is kept for later. */
const PUT_OFF = 0.1;
const SURE = 0.95;
/** On a crowded grid, a forecast is worst late in the game. By then the layouts are few enough to count in a moment. */
const FEW_LAYOUTS = 500;

/** By square number, whether a shot there is part of the quickest search for the shortest ship. */
function squaresOfTheLastSearch(targetState: TargetState, odds: Odds): readonly boolean[] {
  const shortest = Math.min(...targetState.lengths);
  const chances = odds.get(shortest);
  if (!chances || shortest === 1) return [];
  const possible = chances.filter((chance) => chance > 0);
  const least = (UNLIKELY * sumOf(possible)) / possible.length;
  const isLikely = (square: number): boolean =>
    chances[square]! > least && !targetState.pending.includes(square);
  return shortest === 2
    ? coverSquares(targetState, isLikely)
    : latticeSquares(targetState, shortest, isLikely);
}

/** Whether some ship has yet to be hit. That is known only when hits name their ship. */
function isShipUnfound({ rules, lengths, named }: TargetState): boolean {
  return (
    !!rules.hitsNameShip && shotsInOneSidedTurn(rules) > 1 && new Set(named.values()).size < lengths.length
  );
}

/** The squares, by number, that the Admiral thinks best of. It fires at any one of them. */
export function bestSquares(targetState: TargetState, odds: Odds): number[] {
  const served = squaresOfTheLastSearch(targetState, odds);
  const { rules } = targetState;
  const putsOff = !!rules.volleys && !sinkingDisarms(rules) && isShipUnfound(targetState);
  const heard = squaresToFollow(targetState);
  const scores = totalOdds({ byLength: odds }, targetState.states.length).map((chance, square) => {
    if (targetState.pending.includes(square)) return 0;
    if (heard.length > 0) return heard.includes(square) ? chance : 0;
    return putsOff && chance > SURE ? PUT_OFF : chance + (served[square] ? BONUS : 0);
  });
  const best = Math.max(...scores);
  // On a very tight grid the estimate may find no layout at all.
  return best > 0
    ? [...scores.keys()].filter((square) => scores[square]! > best - TIE)
    : squaresWithRoom(targetState);
}

/** The Admiral's move: a weapon if it is time for one, aimed by `oddsToAimBy`, and otherwise one of its best squares. */
export function chooseMove(
  view: OpponentView,
  targetState: TargetState,
  rng: Rng,
  odds: Odds,
  oddsToAimBy = (): readonly number[] => totalOdds({ byLength: odds }, targetState.states.length),
): Move {
  const aimed = weaponMoves(view, targetState, oddsToAimBy);
  if (aimed.length > 0) return pickTarget(aimed, rng);
  return coordAt(pickTarget(orAnyUntried(bestSquares(targetState, odds), view), rng), view.rules);
}

/** Like a strategy, but it also gives the odds that it went by. */
export type Thinker = (view: OpponentView, rng: Rng) => { at: Move; chances(): Chances };

/** Makes the `Thinker` of the Admiral or the Corsair. */
export function createThinker(learner: Learner, pastFleets: PastFleets): Thinker {
  let learned: { rules: Rules; expect: ReturnType<typeof expectationFrom> } | undefined;
  return (view, rng) => {
    const { rules } = view;
    if (!learned || !sameRules(learned.rules, rules))
      learned = { rules, expect: expectationFrom(learnFrom(rules, pastFleets, learner)) };
    const targetState = targetStateOf(view);
    const { odds, likeliest } = learned.expect(view, targetState);
    const counted =
      likeliest && isCrowded(rules) && countLayouts(targetState, FEW_LAYOUTS, likeliest.placeWeights);
    const byLength = counted ? oddsOfSample(targetState, counted) : odds;
    // With no habit to go by, it aims a weapon just as a hint does.
    const oddsToAimBy = likeliest && !likeliest.placeWeights ? () => survey(targetState).odds : undefined;
    return {
      at: chooseMove(view, targetState, rng, byLength, oddsToAimBy),
      chances() {
        if (!likeliest || isRoomy(rules)) return chancesFrom(targetState, { byLength });
        const surveyed = survey(targetState, likeliest);
        return { odds: surveyed.odds, rough: surveyed.rough };
      },
    };
  };
}

/** The strongest strategy: it fires at the likeliest square, aims weapons by the odds, and learns where the player likes to put ships. */
export function createAdmiral(options?: AdmiralOptions): Strategy {
  const pastFleets = options?.pastFleets ?? [];
  checkList(pastFleets, 'pastFleets', '[board.ownerView().ships]');
  const think = createThinker('admiral', pastFleets);
  return checked((view, rng) => think(view, rng).at);
}
