import { advise } from '../src/ai/advise.js';
import { quantile } from '../src/ai/arena/statistics.js';
import { cadet, captain } from '../src/ai/index.js';
import { oddsOfSample, totalOdds } from '../src/ai/odds/forecast.js';
import { sampleLayouts } from '../src/ai/odds/sampleLayouts.js';
import { worstGap } from '../src/ai/testing.js';
import { defineRules, RULES, type OpponentView, type Rules } from '../src/domain/index.js';
import { NAMED_RULES } from '../src/domain/rules/ruleSets.js';
import { randomBoard, sink } from '../src/domain/support/testing.js';
import { targetStateOf } from '../src/domain/views/targetState.js';
import { exactOdds } from './exactOdds.js';
import { ms, repeat, report, time } from './measure.js';

const GAMES = 6;
const MOST_STATES = 100_000;
/** Where the layouts cannot be counted, the yardstick is a sample this many times the size. */
const YARDSTICK = 10;

const fives = (ships: number): Rules => defineRules({ rows: 10, cols: 10, fleet: repeat(ships, () => 5) });
const ALL_RULES: Record<string, Rules> = {
  ...Object.fromEntries(Object.entries(NAMED_RULES).filter(([, rules]) => !rules.weapons)),
  '4, 3, 2, 1 apart on 5×4': defineRules({ rows: 5, cols: 4, fleet: [4, 3, 2, 1], shipsMayTouch: false }),
  '5, 4, 3, 3, 2, 2 on 6×6': defineRules({ rows: 6, cols: 6, fleet: [5, 4, 3, 3, 2, 2] }),
  'russian on 8×8': defineRules({ ...RULES.russian, rows: 8, cols: 8 }),
  'russian on 7×7': defineRules({ ...RULES.russian, rows: 7, cols: 7 }),
  '12 ships of 5': fives(12),
  '16 ships of 5': fives(16),
};

/** Positions from all stages of the Captain's games and, for their many wounds, the Cadet's. */
function positionsUnder(rules: Rules): OpponentView[] {
  const stride = Math.ceil((rules.rows * rules.cols) / 12);
  const positions: OpponentView[] = [];
  repeat(GAMES, (game) =>
    sink(randomBoard(`odds ${game}`, rules), game % 3 === 2 ? cadet : captain, game, (view) => {
      if ((view.shots.length + game) % stride === 0) positions.push(view);
    }),
  );
  return positions;
}

function measure(
  view: OpponentView,
  timed: typeof time,
): {
  gap: number;
  isCounted: boolean;
  rough: boolean;
  wrongZeros: number;
  taken: number;
} {
  let advice!: ReturnType<typeof advise>;
  const taken = timed(() => (advice = advise(view, 1)));
  const targetState = targetStateOf(view);
  const counted = view.rules.hitsNameShip ? null : exactOdds(view, MOST_STATES);
  const sampled = (): number[] =>
    totalOdds(
      { byLength: oddsOfSample(targetState, sampleLayouts(targetState, undefined, YARDSTICK)!) },
      advice.odds.length,
    );
  const truth = counted ?? sampled();
  const wrongZeros = truth.filter((chance, square) => (chance === 0) !== (advice.odds[square] === 0)).length;
  return {
    gap: worstGap([advice.odds], [truth]),
    isCounted: !!counted,
    rough: advice.rough,
    wrongZeros,
    taken,
  };
}

/** What `reportOdds` prints. */
export const ODDS_HEADING =
  '  The worst square: 95%, most. Squares wrongly 0 or not 0. A hint: median, slowest';

/** Compares the odds of some positions with the truth, and times a hint in each. */
export function reportOdds(name: string, positions: readonly OpponentView[], timed = time): void {
  const results = positions.map((view) => measure(view, timed));
  const count = (key: 'isCounted' | 'rough' | 'wrongZeros'): number =>
    results.reduce((sum, each) => sum + Number(each[key]), 0);
  const quantileOf = (key: 'gap' | 'taken', share: number): number =>
    quantile(
      results.map((each) => each[key]),
      share,
    );
  const gaps = [0.95, 1].map((share) => quantileOf('gap', share).toFixed(3));
  const times = [0.5, 1].map((share) => ms(quantileOf('taken', share)));
  report(
    `${name}: ${results.length} positions, ${count('isCounted')} counted, ${count('rough')} rough`,
    `${gaps.join(', ')}. ${count('wrongZeros')}. ${times.join(', ')}`,
  );
}

export function trueOdds(): void {
  console.log(ODDS_HEADING);
  for (const [name, rules] of Object.entries(ALL_RULES)) reportOdds(name, positionsUnder(rules));
}
