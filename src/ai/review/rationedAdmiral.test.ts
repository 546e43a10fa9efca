import { defineRules, RULES } from '../../domain/index.js';
import { randomBoard, sink } from '../../domain/support/testing.js';
import { createAdmiral } from '../admiral.js';
import { captain } from '../strategies.js';
import { parFor } from './rateLayout.js';
import { rationedAdmiral } from './rationedAdmiral.js';

function shotsOf(strategy, rules = RULES.classic) {
  const board = randomBoard(3, rules);
  sink(board, strategy, 3);
  return board.opponentView().shots;
}

test('it is the Admiral while its ration lasts, and the Captain after', () => {
  expect(shotsOf(rationedAdmiral(Infinity).strategy)).toEqual(shotsOf(createAdmiral()));
  expect(shotsOf(rationedAdmiral(0).strategy)).toEqual(shotsOf(captain));
});

test('a crowded game overspends by one move at most', () => {
  const admiral = rationedAdmiral(2_000_000);
  shotsOf(admiral.strategy, defineRules({ rows: 10, cols: 10, fleet: Array(16).fill(5) }));
  expect(admiral.spent()).toBeGreaterThanOrEqual(2_000_000);
  expect(admiral.spent()).toBeLessThan(5_000_000);
});

test('par under the named rules never changes', () => {
  const pars = Object.values(RULES).map((rules) => parFor(rules, randomBoard(0, rules).ownerView().ships));
  expect(pars).toEqual([39, 16, 30, 74, 62, 38]);
});
