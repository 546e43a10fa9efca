import { captain, hitOdds, parFor, rateLayout, reviewShots } from '../src/ai/index.js';
import { worstGap } from '../src/ai/testing.js';
import { BlockedSquares } from '../src/domain/grid/BlockedSquares.js';
import { indexPlacement, placementsFor } from '../src/domain/grid/placements.js';
import { createRng, defineRules, type Gameboard } from '../src/domain/index.js';
import { pick } from '../src/domain/support/rng.js';
import { randomBoard, sink } from '../src/domain/support/testing.js';
import { inRows } from '../src/domain/views/views.js';
import { cpuTime, ms, repeat, report } from './measure.js';

const MOVES = 2_000_000;
const MOVES_PER_SAMPLE = 100;

/** The odds on an empty grid, sampled by moving one ship at a time to any free place. */
function sampledOdds(board: Gameboard): number[][] {
  const { rules, ships } = board.ownerView();
  const [blocked, rng] = [new BlockedSquares(rules), createRng(1)];
  const fleet = ships.map((ship) => indexPlacement(ship, rules));
  fleet.forEach((place) => blocked.take(place));
  const odds = Array(rules.rows * rules.cols).fill(0);
  for (let move = 0; move < MOVES; move++) {
    const ship = move % fleet.length;
    const place = pick(placementsFor(rules, fleet[ship].squares.length), rng);
    blocked.release(fleet[ship]);
    if (blocked.isFree(place)) fleet[ship] = place;
    blocked.take(fleet[ship]);
    if (move % MOVES_PER_SAMPLE === 0)
      for (const { squares } of fleet) for (const s of squares) odds[s] += MOVES_PER_SAMPLE / MOVES;
  }
  return inRows(odds, rules.cols);
}

export function crowded(): void {
  const gaps = [8, 12, 16].map((ships) => {
    const board = randomBoard(0, defineRules({ rows: 10, cols: 10, fleet: repeat(ships, () => 5) }));
    return worstGap(hitOdds(board.opponentView()), sampledOdds(board)).toFixed(2);
  });
  report("hitOdds' worst square with 8, 12 and 16 ships of 5 on 10×10", gaps.join(', '));

  for (const [name, fleet] of [
    ['13 squares', repeat(50, () => 13)],
    ['22 lengths', repeat(50, (i) => (i < 22 ? i + 1 : 1 + (i % 5)))],
  ] as const) {
    const board = randomBoard(0, defineRules({ rows: 26, cols: 26, fleet }));
    const { rules, ships } = board.ownerView();
    sink(board, captain, 0);
    const tasks = [
      () => parFor(rules, ships),
      () => rateLayout(rules, ships),
      () => reviewShots(board.opponentView()),
    ];
    report(
      `26×26, 50 ships of ${name}: parFor, rateLayout, reviewShots`,
      tasks.map((task) => ms(cpuTime(task))).join(', '),
    );
  }
}
