import { indexOf } from '../../domain/grid/coords.js';
import { placementsFor } from '../../domain/grid/placements.js';
import { sumOf } from '../../domain/support/sumOf.js';
import type { Coord, Rules } from '../../domain/types.js';
import { LONG_MEMORY } from '../habits/limits.js';

/** The squares that one enemy fired at, in order: a list for each game, oldest first. */
export type PastShots = readonly (readonly Coord[])[];

/** How much a game may count beside the next newer one. Some enemies change quickly, and some never. */
const FADINGS = [0.5, 0.8, 0.95];
/** A square that was never fired at is taken to have lasted this share of the grid longer than the game. */
const UNTRIED = 0.1;
/** Before a pattern has been put to the test, this much of it is expected to hold. */
const FIRST_TRUST = 0.3;
/** A place that should last this share of the grid longer is e times as likely. */
const TEMPERATURE = 0.02;
/**
 * The most that dodging may give away about one ship, in nats: 0.7 is like ruling out half the choices. A liking for a
 * region is held far lower, as an enemy sees that within a few games.
 */
const MOST_TOLD = { ofPlace: 1.5, ofRegion: 0.2 };

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

/** When each square was first fired at in one game, as a share of the grid. */
function timesOf(rules: Rules, shots: readonly Coord[]): Float64Array {
  const squares = rules.rows * rules.cols;
  const times = new Float64Array(squares).fill(shots.length / squares + UNTRIED);
  shots.forEach((at, i) => (times[indexOf(at, rules)] = Math.min(times[indexOf(at, rules)]!, i / squares)));
  return times;
}

/** How much longer than the average a ship in each place would have gone unfound. */
function delaysIn(rules: Rules, length: number, shots: readonly Coord[]): Float64Array {
  const times = timesOf(rules, shots);
  const places = placementsFor(rules, length);
  const found = new Float64Array(places.length).fill(Infinity);
  for (let i = 0; i < places.length; i++)
    for (const square of places[i]!.squares) found[i] = Math.min(found[i]!, times[square]!);
  const mean = sumOf(found) / found.length;
  return found.map((time) => time - mean);
}

/** A mean that favours recent games, scaled by how well it predicted each next game, and how much it explained. */
function predict(
  games: readonly Float64Array[],
  fading: number,
): { delays: Float64Array; explained: number } {
  const mean = games[0]!.slice();
  let [weight, foretold, cameTrue] = [1, 0, 0];
  for (const game of games.slice(1)) {
    foretold += dot(mean, mean);
    cameTrue += dot(mean, game);
    weight = 1 + fading * weight;
    for (let i = 0; i < mean.length; i++) mean[i]! += (game[i]! - mean[i]!) / weight;
  }
  const untested = dot(mean, mean);
  const trust = Math.max(0, Math.min(1, (cameTrue + FIRST_TRUST * untested) / (foretold + untested) || 0));
  return { delays: mean.map((delay) => trust * delay), explained: trust * cameTrue };
}

/** For each place of a ship, how much longer than the average it should go unfound in this enemy's next game. */
export function expectedDelays(rules: Rules, length: number, pastShots: PastShots): Float64Array {
  const games = pastShots.filter((shots) => shots.length > 0).slice(-LONG_MEMORY);
  if (games.length === 0) return new Float64Array(placementsFor(rules, length).length);
  const delays = games.map((shots) => delaysIn(rules, length, shots));
  return FADINGS.map((fading) => predict(delays, fading)).reduce((best, other) =>
    other.explained > best.explained ? other : best,
  ).delays;
}

/** How far some weights are from others, as their relative entropy. */
function divergence(weights: Float64Array, from: Float64Array): number {
  const [total, totalFrom] = [sumOf(weights), sumOf(from)];
  return sumOf(
    weights.map(
      (weight, i) => weight && (weight / total) * Math.log((weight * totalFrom) / (total * from[i]!)),
    ),
  );
}

/** The weight of a ship's places in each ninth of the grid. */
function byRegion(rules: Rules, length: number, weights: Float64Array): Float64Array {
  const third = (first: number, last: number, side: number): number =>
    Math.floor((1.5 * (first + last + 1)) / side);
  const regions = new Float64Array(9);
  placementsFor(rules, length).forEach(({ top, bottom, left, right }, i) => {
    regions[3 * third(top, bottom, rules.rows) + third(left, right, rules.cols)]! += weights[i]!;
  });
  return regions;
}

/** Tilts the weights of a ship's places to those that this enemy should find last, as far as is safe. */
export function dodge(
  rules: Rules,
  length: number,
  weights: Float64Array,
  pastShots: PastShots,
): Float64Array {
  const delays = expectedDelays(rules, length, pastShots);
  const regions = byRegion(rules, length, weights);
  for (let boldness = 1 / TEMPERATURE; ; boldness *= 0.9) {
    const tilted = weights.map((weight, i) => weight * Math.exp(boldness * delays[i]!));
    const isSafe =
      divergence(tilted, weights) <= MOST_TOLD.ofPlace &&
      divergence(byRegion(rules, length, tilted), regions) <= MOST_TOLD.ofRegion;
    if (isSafe) return tilted;
  }
}
