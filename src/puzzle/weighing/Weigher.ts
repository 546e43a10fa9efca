import { MAX_PUZZLE_SIDE } from '../puzzle.js';
import type { Quotas } from './Quotas.js';

/** How often one weighing goes through the quotas. */
const SWEEPS = 10;
/** Prices settle sooner if each change goes too far. */
const OVERSHOOT = 1.8;
const LARGEST_CHANGE = 1.5;
/** Far more than rounding can add up to, so that rounding never rules a place out. */
const TOLERANCE = 1e-6;

/**
 * Weighs how likely each place is, and rules out those that cannot be in a solution.
 *
 * Each quota has a price. A place's score is the price of all that it takes, and its weight is e to that power. Prices
 * are moved, one quota at a time, until the weights use each quota as fully as a solution would (iterative scaling).
 *
 * Whatever the prices, the scores of a solution total at least the price of what is left of the quotas: the exact ones
 * are used up, and no other has a price above 0. If the best places of each kind fall short of that, there is no
 * solution. So poor prices can cost time, but never a solution.
 */
export class Weigher {
  /** By place, as of the last weighing. */
  readonly scores: Float64Array;
  private readonly weights: Float64Array;
  /** The open places that take from quota q, and how much, are listed from `firsts[q]` up to `ends[q]`. */
  private readonly firsts: Int32Array;
  private readonly ends: Int32Array;
  private readonly takers: Int32Array;
  private readonly taken: Int32Array;
  private readonly powers = new Float64Array(MAX_PUZZLE_SIDE + 1).fill(1);

  constructor(private readonly model: Quotas) {
    this.scores = new Float64Array(model.places.length);
    this.weights = new Float64Array(model.places.length);
    this.takers = new Int32Array(model.quotas.length);
    this.taken = new Int32Array(model.quotas.length);
    this.ends = new Int32Array(model.left.length);
    for (const quota of model.quotas) this.ends[quota]!++;
    let total = 0;
    this.firsts = this.ends.map((count) => (total += count) - count);
  }

  /** Improves the prices, and returns the open places that may still be in a solution, or null if there is none. */
  weigh(open: readonly number[], prices: Float64Array): number[] | null {
    const { firsts, ends, model } = this;
    this.listTakers(open, prices);
    for (let kind = 0; kind < model.kinds; kind++)
      if (ends[kind]! - firsts[kind]! < model.left[kind]!) return null;
    for (let quota = 0; quota < prices.length; quota++) {
      if (ends[quota]! > firsts[quota]!) continue;
      if (quota < model.exact && model.left[quota]! > 0) return null;
      prices[quota] = 0;
    }
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (let quota = prices.length - 1; quota >= 0; quota--) {
        // A corner that nothing competes for is looked at only once.
        const matters = sweep === 0 || quota < model.exact || prices[quota]! < 0;
        if (matters && ends[quota]! > firsts[quota]!) this.reprice(quota, prices);
      }
    }
    return this.withinReach(open, prices);
  }

  private scoreOf(place: number, prices: Float64Array): number {
    const { starts, quotas, amounts } = this.model;
    let score = 0;
    for (let i = starts[place]!, end = starts[place + 1]!; i < end; i++)
      score += prices[quotas[i]!]! * amounts[i]!;
    return score;
  }

  private listTakers(open: readonly number[], prices: Float64Array): void {
    const { ends, takers, taken, weights } = this;
    const { starts, quotas, amounts } = this.model;
    ends.set(this.firsts);
    for (const place of open) {
      weights[place] = Math.exp(this.scoreOf(place, prices));
      for (let i = starts[place]!, end = starts[place + 1]!; i < end; i++) {
        const slot = ends[quotas[i]!]!++;
        takers[slot] = place;
        taken[slot] = amounts[i]!;
      }
    }
  }

  /** One step of Newton's method towards the price at which the weights use what is left of a quota. */
  private reprice(quota: number, prices: Float64Array): void {
    const { takers, taken, weights, powers } = this;
    const first = this.firsts[quota]!;
    const end = this.ends[quota]!;
    const left = this.model.left[quota]!;
    let used = 0;
    let slope = 0;
    for (let i = first; i < end; i++) {
      const share = weights[takers[i]!]! * taken[i]!;
      used += share;
      slope += share * taken[i]!;
    }
    const isExact = quota < this.model.exact;
    if (!isExact && used <= left && prices[quota] === 0) return;
    // Weights too small or too large for a number give NaN.
    const wanted = (OVERSHOOT * Math.log(left / used) * used) / slope || 0;
    const most = isExact ? LARGEST_CHANGE : Math.min(LARGEST_CHANGE, -prices[quota]!);
    const change = Math.max(-LARGEST_CHANGE, Math.min(most, wanted));
    prices[quota]! += change;
    const factor = Math.exp(change);
    for (let amount = 1; amount <= Math.min(left, MAX_PUZZLE_SIDE); amount++)
      powers[amount] = powers[amount - 1]! * factor;
    for (let i = first; i < end; i++) weights[takers[i]!]! *= powers[taken[i]!]!;
  }

  /** The places that can be among ships whose scores reach the price of the quotas. */
  private withinReach(open: readonly number[], prices: Float64Array): number[] | null {
    const { scores, model } = this;
    const best = Array.from({ length: model.kinds }, (_, kind) =>
      new Float64Array(model.left[kind]!).fill(-Infinity),
    );
    for (const place of open) {
      const score = (scores[place] = this.scoreOf(place, prices));
      const ofKind = best[model.kindOf(place)]!;
      let rank = ofKind.length - 1;
      if (score <= ofKind[rank]!) continue;
      for (; rank > 0 && ofKind[rank - 1]! < score; rank--) ofKind[rank] = ofKind[rank - 1]!;
      ofKind[rank] = score;
    }
    let spare = TOLERANCE;
    for (const ofKind of best) for (const score of ofKind) spare += score;
    for (let quota = 0; quota < prices.length; quota++) spare -= prices[quota]! * model.left[quota]!;
    if (spare < 0) return null;
    const least = best.map((ofKind) => ofKind[ofKind.length - 1]! - spare);
    return open.filter((place) => scores[place]! >= least[model.kindOf(place)]!);
  }
}
