import { indexOf } from '../../domain/grid/coords.js';
import { indexPlacement, placementsFor, type IndexedPlacement } from '../../domain/grid/placements.js';
import type { OpponentView } from '../../domain/types.js';
import { sonarFindings, type SonarFindings } from '../../domain/views/sonar.js';
import { OPEN, targetStateOf, type TargetState } from '../../domain/views/targetState.js';
import { sunkShips, viewAfter } from '../../domain/views/views.js';
import { QUICK } from '../odds/effort.js';
import { forecast, logSum, noOdds, type Forecast } from '../odds/forecast.js';
import type { PlaceWeights } from '../odds/groups.js';
import { areApart, shareOf, type Beliefs, type Habit } from './habitWeights.js';

const MOST_HABITS = 3;
const LEAST_WEIGHT = 0.04;

type Odds = Forecast['byLength'];
/** One prediction of a position: its odds, and the logarithm of its weight times the chance it gave to these shots. */
type Prediction = { odds: Odds; logWeight: number; placeWeights?: PlaceWeights };
type Predictor = (view: OpponentView, targetState: TargetState) => Prediction | null;

/** What past fleets lead one to expect of a position. */
export type Expectation = {
  readonly odds: Odds;
  /** The likeliest habit, if it can be stated as a weight for each place. */
  readonly likeliest?: { readonly placeWeights?: PlaceWeights };
};

/** The logarithm of the ways to choose, among like ships, those that have sunk. */
function logWreckChoices({ shots, afloat }: OpponentView): number {
  const lengths = afloat.map((ship) => ship.length);
  return sunkShips(shots).reduce((sum, { length }) => {
    lengths.push(length);
    return sum + Math.log(lengths.filter((other) => other === length).length);
  }, 0);
}

function habitPredictor({ bias, keepsApart, weight }: Habit, beliefs: Beliefs): Predictor {
  const rules = keepsApart ? { ...beliefs.rules, shipsMayTouch: false } : beliefs.rules;
  const favour = bias.learn(beliefs);
  const tables: Float64Array[] = [];
  const placeWeights = (length: number): Float64Array =>
    (tables[length] ??= Float64Array.from(placementsFor(rules, length), favour));
  const logAllLayouts = forecast(targetStateOf(viewAfter(rules, [])), QUICK, placeWeights).logLayouts!;

  return (view, targetState) => {
    const wrecks = sunkShips(view.shots);
    const own = keepsApart ? targetStateOf({ ...view, rules }) : targetState;
    // A wound beside a wreck vanishes from a target state that keeps ships apart.
    if (keepsApart && (own.wounds.length < targetState.wounds.length || !areApart(wrecks))) return null;
    const { byLength, logLayouts } = forecast(own, QUICK, placeWeights);
    if (logLayouts === null) return null;
    const logWrecks = wrecks.reduce(
      (sum, ship) => sum + Math.log(favour(indexPlacement(ship, rules))),
      logWreckChoices(view),
    );
    const logWeight = Math.log(weight) + logWrecks + logLayouts - logAllLayouts;
    return { odds: byLength, logWeight, placeWeights: keepsApart ? undefined : placeWeights };
  };
}

/** Whether this fleet would have answered every shot as it was answered. */
function agrees(
  fleet: readonly IndexedPlacement[],
  { rules, shots }: OpponentView,
  { states }: TargetState,
): boolean {
  return shots.every(({ at, result, ship, struck }) => {
    const place = fleet.find(({ squares }) => squares.includes(indexOf(at, rules)));
    if (!place) return result === 'miss';
    if (struck && struck.length !== place.squares.length) return false;
    if (ship) return String(indexPlacement(ship, rules).squares) === String(place.squares);
    const wentDown = shots.some((shot) => shot.ship && place.squares.includes(indexOf(shot.at, rules)));
    return result === 'hit' && (wentDown || place.squares.some((square) => states[square] === OPEN));
  });
}

/** Whether this fleet would have answered the sonar as it was answered. */
function echoesAlike(fleet: readonly IndexedPlacement[], { empty, contacts }: SonarFindings): boolean {
  const isShip = (square: number): boolean => fleet.some(({ squares }) => squares.includes(square));
  return ![...empty].some(isShip) && contacts.every((contact) => contact.some(isShip));
}

/** Predicts an exact copy of a past fleet, for as long as one agrees with the shots. */
function reusePredictor({ memories, reuse }: Beliefs): Predictor {
  return (view, targetState) => {
    const heard = sonarFindings(view);
    const suspects = memories.filter(
      ({ places }) => agrees(places, view, targetState) && echoesAlike(places, heard),
    );
    if (suspects.length === 0) return null;
    const odds = noOdds(targetState);
    for (const suspect of suspects) {
      const chance = shareOf(suspects, (other) => other === suspect);
      for (const { squares } of suspect.places) {
        for (const square of squares)
          if (targetState.states[square] === OPEN) odds.get(squares.length)![square]! += chance;
      }
    }
    return { odds, logWeight: Math.log(reuse * shareOf(memories, (memory) => suspects.includes(memory))) };
  };
}

/**
 * Makes the function that gives the odds in the light of past fleets: the habits' own odds, mixed by their weights and by
 * how well each foresaw this game's shots. A habit that has been dropped thus fades within the game.
 */
export function expectationFrom(
  beliefs: Beliefs,
): (view: OpponentView, targetState: TargetState) => Expectation {
  const plainly = (targetState: TargetState): Expectation => ({
    odds: forecast(targetState, QUICK).byLength,
    likeliest: {},
  });
  const expectsSpread = beliefs.habits.some(({ bias }) => bias.name === 'spread');
  if (beliefs.memories.length === 0 && !expectsSpread) return (_, targetState) => plainly(targetState);

  const [none, ...others] = beliefs.habits;
  const heaviest = others
    .filter(({ weight }) => weight >= LEAST_WEIGHT)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_HABITS);
  const restOfWeight = heaviest.reduce((rest, { weight }) => rest - weight, 1 - beliefs.reuse);
  const [uniform, ...predictors] = [{ ...none!, weight: restOfWeight }, ...heaviest].map((habit) =>
    habitPredictor(habit, beliefs),
  );
  predictors.push(reusePredictor(beliefs));

  return (view, targetState) => {
    const baseline = uniform!(view, targetState);
    if (!baseline || !Number.isFinite(baseline.logWeight)) return plainly(targetState);
    const predictions = [baseline, ...predictors.map((predict) => predict(view, targetState))].filter(
      (prediction): prediction is Prediction =>
        !!prediction && prediction.logWeight > baseline.logWeight + Math.log(LEAST_WEIGHT),
    );
    const logTotal = logSum(predictions.map(({ logWeight }) => logWeight));
    const mixed = noOdds(targetState);
    for (const { odds, logWeight } of predictions) {
      const share = Math.exp(logWeight - logTotal);
      for (const [length, sum] of mixed)
        odds.get(length)!.forEach((chance, square) => (sum[square]! += share * chance));
    }
    const { placeWeights } = predictions.reduce((best, other) =>
      other.logWeight > best.logWeight ? other : best,
    );
    return { odds: mixed, likeliest: placeWeights && { placeWeights } };
  };
}
