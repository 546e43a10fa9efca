import type { Survey } from '../../domain/internal.js';
import { countByPairs } from './countByPairs.js';
import { countExactly } from './countExactly.js';
import { estimateRoughly } from './estimateRoughly.js';
import {
  explanationsOf,
  optionsOf,
  type Count,
  type Explanation,
  type Leaning,
  type Options,
} from './groups.js';

/** Where the ships afloat are likely to be. */
export type Forecast = {
  /** By ship length, then by square number: the chance of such a ship on an open square. */
  readonly byLength: Map<number, Float64Array>;
  /** The logarithm of the weighted number of layouts that agree with the shots, or null if they went uncounted. */
  readonly logLayouts: number | null;
  /** Whether every layout that matters was counted, and none estimated. */
  readonly isExact: boolean;
  /** About how much work it took, in places weighed. */
  readonly steps: number;
};

/** How hard to count. Limits are in steps, never in time, so that every machine gets the same answer. */
export type Effort = {
  /** Layouts are listed one by one if there can be no more than this. */
  readonly exactUpTo: number;
  /** Rounds of pairwise correction. */
  readonly rounds: number;
  /** An explanation of the wounds that is this much less likely than the best is not corrected for clashes. */
  readonly negligible: number;
  /** The most places to weigh in all. */
  readonly steps: number;
};

const sumOver = ({ groups }: Explanation, measure: (options: Options, count: number) => number): number =>
  groups.reduce((sum, { options, count }) => sum + measure(options, count), 0);

type Weighed = {
  explanation: Explanation;
  logWeight: number;
  count?: Count;
  isEstimate?: boolean;
  steps?: number;
};

/** Weighs each explanation, the likeliest with care and the rest as if their ships clashed as often. */
function weigh(explanations: Explanation[], { rules }: Survey, effort: Effort): Weighed[] {
  const ranked = explanations
    .map((explanation) => ({
      explanation,
      logAlone: explanation.logChoices + sumOver(explanation, ({ total }, count) => count * Math.log(total)),
    }))
    .sort((a, b) => b.logAlone - a.logAlone);
  let stepsLeft = effort.steps;
  let best: { logWeight: number; logRoom: number } | undefined;
  return ranked.map(({ explanation, logAlone }) => {
    const guess = logAlone + (best?.logRoom ?? 0);
    if (stepsLeft < 0) return { explanation, logWeight: guess, isEstimate: true };
    if (best && guess < best.logWeight + Math.log(effort.negligible))
      return { explanation, logWeight: guess };
    const { groups, logChoices } = explanation;
    const atMost = Math.exp(sumOver(explanation, ({ berths }, count) => count * Math.log(berths.length)));
    const ships = sumOver(explanation, (_, count) => count);
    const isExact = ships === 1 || (ships > 2 && atMost <= effort.exactUpTo);
    const rounds = ships > 2 ? effort.rounds : 1;
    const count = isExact ? countExactly(groups, rules) : countByPairs(groups, rules, rounds);
    const steps = isExact
      ? atMost
      : rounds *
        groups.length *
        sumOver(explanation, ({ berths }) => berths.length * (1 + ships / 8) + (rules.rows * rules.cols) / 2);
    stepsLeft -= steps;
    const logWeight = logChoices + count.logLayouts;
    if (logWeight > (best?.logWeight ?? -Infinity)) best = { logWeight, logRoom: logWeight - logAlone };
    return { explanation, logWeight, count, isEstimate: !isExact && ships > 2, steps };
  });
}

/** The odds for each length of ship, if fleets are placed uniformly or with this leaning. */
export function forecast(survey: Survey, effort: Effort, leaning?: Leaning): Forecast {
  const { states, lengths } = survey;
  const byLength = new Map([...new Set(lengths)].map((length) => [length, new Float64Array(states.length)]));
  if (lengths.length === 0) return { byLength, logLayouts: 0, isExact: true, steps: 0 };

  function spread({ length, berths, wounds }: Options, chances: readonly number[], ships: number): void {
    const odds = byLength.get(length)!;
    for (let i = 0; i < berths.length; i++) {
      const { squares } = berths[i]!;
      const chance = ships * chances[i]!;
      for (let k = 0; k < length; k++) odds[squares[k]!]! += chance;
    }
    for (const wound of wounds) odds[wound] = 0;
  }
  const spreadAlone = (options: Options, ships: number): void =>
    spread(options, options.weights, ships / options.total);

  const all = optionsOf(survey, leaning);
  const { explanations, steps: listing } = explanationsOf(survey, all);
  const steps =
    listing + all.reduce((sum, { berths, length }) => sum + berths.length * length, states.length);
  if (!explanations) {
    estimateRoughly(survey, all).forEach((ships, i) => spreadAlone(all[i]!, ships));
    return { byLength, logLayouts: null, isExact: false, steps };
  }

  const tried = weigh(explanations, survey, effort);
  const weighed = tried.filter(({ logWeight }) => logWeight > -Infinity);
  const logLayouts = logSum(weighed.map(({ logWeight }) => logWeight));
  const uncorrected = new Map<Options, number>();
  for (const { explanation, logWeight, count } of weighed) {
    explanation.groups.forEach((group, i) => {
      const ships = group.count * Math.exp(logWeight - logLayouts);
      if (count) spread(group.options, count.chances[i]!, ships);
      else uncorrected.set(group.options, (uncorrected.get(group.options) ?? 0) + ships);
    });
  }
  for (const [options, ships] of uncorrected) spreadAlone(options, ships);
  return {
    byLength,
    logLayouts,
    isExact: !tried.some(({ isEstimate }) => isEstimate),
    steps: tried.reduce((sum, each) => sum + (each.steps ?? 0), steps),
  };
}

/** The logarithm of the sum of the numbers whose logarithms these are. */
export function logSum(logs: readonly number[]): number {
  const largest = Math.max(...logs);
  return largest === -Infinity
    ? largest
    : largest + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - largest), 0));
}

/** The chance of any ship on each square, by square number. */
export function totalOdds({ byLength }: Pick<Forecast, 'byLength'>, squares: number): number[] {
  const total = Array<number>(squares).fill(0);
  for (const odds of byLength.values())
    for (let s = 0; s < squares; s++) total[s] = Math.min(1, total[s]! + odds[s]!);
  return total;
}

/** Enough to choose a shot by: more care does not sink fleets sooner. */
export const QUICK: Effort = { exactUpTo: 0, rounds: 1, negligible: 0.5, steps: 500_000 };
/** Enough for odds that are shown. */
export const CAREFUL: Effort = { exactUpTo: 60_000, rounds: 3, negligible: 0.001, steps: 1_500_000 };
