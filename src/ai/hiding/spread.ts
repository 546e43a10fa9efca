import { placeKey, placementsFor, type IndexedPlacement } from '../../domain/grid/placements.js';
import { sameRules } from '../../domain/rules/rules.js';
import { sumOf } from '../../domain/support/sumOf.js';
import type { Rules } from '../../domain/types.js';
import { targetStateOf } from '../../domain/views/targetState.js';
import { viewAfter } from '../../domain/views/views.js';
import { isRoomy } from '../odds/chances.js';
import { QUICK } from '../odds/effort.js';
import { forecast, oddsOfSample, type Forecast } from '../odds/forecast.js';
import type { PlaceWeights } from '../odds/groups.js';
import { sampleLayouts } from '../odds/sampleLayouts.js';

/** Where ships clash often, each round costs a sample, and a full step would overshoot. */
const BY_FORECAST = { rounds: 12, step: 1 };
const BY_SAMPLE = { rounds: 6, step: 0.75, care: 0.1 };
/** A forecast will do if this share of layouts has no clash, even where ships keep apart. */
const SPARSE = 0.1;
/** No place is favoured or shunned by more than this. Some grids cannot be evened out, and trying would pin ships down. */
const LIMIT = 20;
const SMALL_PART = 0.25;

/** The mean of each square's odds and its mirror images', which takes most of the noise out of a sample. Land has no mirror image. */
function mirrored(odds: Float64Array, { rows, cols, islands }: Rules): Float64Array {
  if (islands) return odds;
  return odds.map((chance, square) => {
    const across = square + cols - 1 - 2 * (square % cols);
    const last = rows * cols - 1;
    return (chance + odds[across]! + odds[last - square]! + odds[last - across]!) / 4;
  });
}

/**
 * Most games end in a search for the shortest ship, so it goes twice as far from chance as would make it even. The
 * fleet as a whole stays level as long as such ships are a small part of it.
 */
function pushOutShortest(lengths: readonly number[], placeWeights: PlaceWeights): void {
  const shortest = Math.min(...lengths);
  if (sumOf(lengths.filter((length) => length === shortest)) > SMALL_PART * sumOf(lengths)) return;
  placeWeights(shortest).forEach((weight, i, weights) => (weights[i] = weight * weight));
}

function evenOut(rules: Rules): PlaceWeights {
  const empty = targetStateOf(viewAfter(rules, []));
  const weights = new Map(
    empty.lengths.map((length) => [length, new Float64Array(placementsFor(rules, length).length).fill(1)]),
  );
  const placeWeights: PlaceWeights = (length) => weights.get(length)!;
  const canForecast = isRoomy(rules) || forecast(empty, QUICK).clashFree > SPARSE;
  function oddsNow(): Forecast['byLength'] | undefined {
    if (canForecast) return forecast(empty, QUICK, placeWeights).byLength;
    const sample = sampleLayouts(empty, placeWeights, BY_SAMPLE.care);
    return sample && oddsOfSample(empty, sample);
  }

  const { rounds, step } = canForecast ? BY_FORECAST : BY_SAMPLE;
  for (let round = 0; round < rounds; round++) {
    for (const [length, found] of oddsNow() ?? []) {
      const odds = mirrored(found, rules);
      const mean = sumOf(odds) / (odds.length - (rules.islands?.length ?? 0));
      const own = placeWeights(length);
      placementsFor(rules, length).forEach(({ squares }, i) => {
        const shortfall = squares.reduce((sum, s) => sum + (odds[s] ? mean / odds[s] : 1), 0) / length;
        own[i] = Math.max(1 / LIMIT, Math.min(LIMIT, own[i]! * (1 + step * (shortfall - 1))));
      });
    }
  }
  if (canForecast) pushOutShortest(empty.lengths, placeWeights);
  return placeWeights;
}

type Spread = { rules: Rules; placeWeights: PlaceWeights; byKey: Map<number, number> };
let latest: Spread | undefined;

function cachedSpread(rules: Rules): Spread {
  if (latest && sameRules(latest.rules, rules)) return latest;
  const placeWeights = evenOut(rules);
  const byKey = new Map<number, number>();
  for (const { length } of rules.fleet)
    placementsFor(rules, length).forEach((place, i) => byKey.set(placeKey(place), placeWeights(length)[i]!));
  return (latest = { rules, placeWeights, byKey });
}

/**
 * The weights by which a fleet is about as likely on one square as on another. Round by round, each place
 * gains weight as far as its squares are used less than the rest.
 */
export function spreadFor(rules: Rules): PlaceWeights {
  return cachedSpread(rules).placeWeights;
}

/** The weights of `spreadFor`, as a function of the place. */
export function spreadWeightOf(rules: Rules): (place: IndexedPlacement) => number {
  const { byKey } = cachedSpread(rules);
  return (place) => byKey.get(placeKey(place))!;
}
