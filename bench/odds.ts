import { quantile } from '../src/ai/arena/statistics.js';
import {
  cadet,
  createAdmiral,
  hitOdds,
  lieutenant,
  parFor,
  rateLayout,
  reviewShots,
} from '../src/ai/index.js';
import { bruteForceOdds, worstGap } from '../src/ai/testing.js';
import { placementsFor } from '../src/domain/grid/placements.js';
import { createRng, defineRules, type OpponentView } from '../src/domain/index.js';
import { pick } from '../src/domain/support/rng.js';
import { randomBoard, sink } from '../src/domain/support/testing.js';
import { hasRoom, OPEN, targetStateOf } from '../src/domain/views/targetState.js';
import { inRows } from '../src/domain/views/views.js';
import { ms, repeat, report, time } from './measure.js';

const LISTABLE = 2_000_000;
const SAMPLES = 50_000;

/** The true odds: from every layout where they can be listed, and otherwise from uniform draws that agree with the view. */
function trueOdds(view: OpponentView): number[][] {
  const targetState = targetStateOf(view);
  const choices = targetState.lengths.map((length) =>
    placementsFor(view.rules, length).filter((place) => hasRoom(targetState, place)),
  );
  if (choices.reduce((product, places) => product * places.length, 1) <= LISTABLE)
    return bruteForceOdds(view);
  const odds = Array(targetState.states.length).fill(0);
  const drawnAt = new Int32Array(odds.length);
  for (let draw = 1, kept = 0; kept < SAMPLES; draw++) {
    const fits = choices.every((places) =>
      pick(places, Math.random).squares.every((s) => drawnAt[s] !== draw && (drawnAt[s] = draw)),
    );
    if (!fits || targetState.wounds.some((wound) => drawnAt[wound] !== draw)) continue;
    kept++;
    for (let s = 0; s < odds.length; s++)
      if (drawnAt[s] === draw && targetState.states[s] === OPEN) odds[s] += 1 / SAMPLES;
  }
  return inRows(odds, view.rules.cols);
}

export function odds(): void {
  const positions: OpponentView[] = [];
  repeat(40, (seed) => sink(randomBoard(seed), createAdmiral(), seed, (view) => positions.push(view)));
  const gaps = positions.filter((_, i) => i % 9 === 0).map((view) => worstGap(hitOdds(view), trueOdds(view)));
  report(
    `hitOdds' worst square in ${gaps.length} positions: median, 95%, most`,
    [0.5, 0.95, 1].map((share) => quantile(gaps, share).toFixed(4)).join(', '),
  );
}

export function review(): void {
  for (const [name, strategy] of Object.entries({ lieutenant, cadet })) {
    const times = repeat(10, (seed) => {
      const board = randomBoard(seed);
      sink(board, strategy, seed);
      const { rules, ships } = board.ownerView();
      return time(() => [reviewShots(board.opponentView()), parFor(rules, ships), rateLayout(rules, ships)]);
    });
    report(
      `Whole review of a ${name}'s classic game: median, slowest of 10`,
      `${ms(quantile(times, 0.5))}, ${ms(Math.max(...times))}`,
    );
  }
}

export function largest(): void {
  for (const [name, fleet, shipsMayTouch] of [
    ['22 lengths', repeat(50, (i) => (i < 22 ? i + 1 : 1 + (i % 5))), true],
    ['kept apart', repeat(50, (i) => 1 + (i % 6)), false],
  ] as const) {
    const rules = defineRules({ rows: 26, cols: 26, fleet, shipsMayTouch });
    const admiral = createAdmiral({
      pastFleets: repeat(20, (seed) => randomBoard(seed + 1, rules).ownerView().ships),
    });
    const [board, rng] = [randomBoard(0, rules), createRng(1)];
    const times = repeat(150, () => time(() => board.receiveAttack(admiral(board.opponentView(), rng))));
    // Random shots leave many ships wounded at once, which is the hardest case.
    while (!board.isGameOver()) {
      board.receiveAttack(cadet(board.opponentView(), rng));
      if (board.opponentView().shots.length % 20 === 0) times.push(time(() => hitOdds(board.opponentView())));
    }
    report(`26×26, 50 ships, ${name}, 20 past fleets: slowest move`, ms(Math.max(...times)));
  }
  report('Peak memory of this whole process', `${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}
