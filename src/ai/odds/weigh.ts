import type { Rules } from '../../domain/types.js';
import { countByPairs } from './countByPairs.js';
import { countExactly } from './countExactly.js';
import type { Effort } from './effort.js';
import type { Count, Explanation, Options } from './groups.js';

/** An explanation of the wounds, and the logarithm of the weighted number of layouts that it allows. */
export type Weighed = {
  readonly explanation: Explanation;
  readonly logWeight: number;
  /** Missing where the weight is only a guess. */
  readonly count?: Count;
};

function sumOver({ groups }: Explanation, measure: (options: Options, count: number) => number): number {
  return groups.reduce((sum, { options, count }) => sum + measure(options, count), 0);
}

/** The logarithm of an explanation's layouts, if its ships could never clash. */
function logLayoutsAlone(explanation: Explanation): number {
  return explanation.logChoices + sumOver(explanation, ({ total }, count) => count * Math.log(total));
}

/** Counts one explanation's layouts: by listing them if they are few, and otherwise pair by pair. */
function countLayouts(
  explanation: Explanation,
  rules: Rules,
  effort: Effort,
): { count: Count; isExact: boolean; steps: number } {
  const { groups } = explanation;
  const ships = sumOver(explanation, (_, count) => count);
  const atMost = Math.exp(sumOver(explanation, ({ places }, count) => count * Math.log(places.length)));
  if (ships === 1 || (ships > 2 && atMost <= effort.exactUpTo))
    return { count: countExactly(groups, rules), isExact: true, steps: atMost };

  const rounds = ships > 2 ? effort.rounds : 1;
  const stepsPerGroup = sumOver(
    explanation,
    ({ places }) => places.length * (1 + ships / 8) + (rules.rows * rules.cols) / 2,
  );
  return {
    count: countByPairs(groups, rules, rounds),
    isExact: ships === 2,
    steps: rounds * groups.length * stepsPerGroup,
  };
}

/** Weighs each explanation: the likeliest by counting, and the rest as if their ships clashed as often as the best's. */
export function weigh(
  explanations: readonly Explanation[],
  rules: Rules,
  effort: Effort,
): { weighed: Weighed[]; isExact: boolean; steps: number; clashFree: number } {
  const likeliestFirst = explanations
    .map((explanation) => ({ explanation, logAlone: logLayoutsAlone(explanation) }))
    .sort((a, b) => b.logAlone - a.logAlone);
  const weighed: Weighed[] = [];
  let best = { logWeight: -Infinity, logShareWithoutClash: 0 };
  let isExact = true;
  let steps = 0;

  for (const { explanation, logAlone } of likeliestFirst) {
    const guess = logAlone + best.logShareWithoutClash;
    const isOutOfSteps = steps > effort.steps;
    if (isOutOfSteps) isExact = false;
    if (isOutOfSteps || guess < best.logWeight + Math.log(effort.negligible)) {
      weighed.push({ explanation, logWeight: guess });
      continue;
    }
    const counted = countLayouts(explanation, rules, effort);
    steps += counted.steps;
    isExact &&= counted.isExact;
    const logWeight = explanation.logChoices + counted.count.logLayouts;
    if (logWeight > best.logWeight) best = { logWeight, logShareWithoutClash: logWeight - logAlone };
    weighed.push({ explanation, logWeight, count: counted.count });
  }
  const possible = weighed.filter(({ logWeight }) => logWeight > -Infinity);
  return { weighed: possible, isExact, steps, clashFree: Math.exp(best.logShareWithoutClash) };
}
