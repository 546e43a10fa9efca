import { defineRules } from '../rules/rules.js';
import { RULES } from '../rules/ruleSets.js';
import { across, at, boardWith, label, refusal, squares, throughJson } from '../support/testing.js';
import { opponentViewOf } from './opponentViewOf.js';
import { namedDamage, squaresOf, untriedSquares, whichAreAfloat } from './views.js';

test('the ship that sank is the one struck off, by its length and its name', () => {
  const fleet = [
    { length: 2, name: 'Tug' },
    { length: 1, name: 'Punt' },
    { length: 1, name: 'Tug' },
  ];
  const board = boardWith(
    defineRules({ rows: 2, cols: 2, fleet }),
    [across('a1', 2), across('a2', 1), across('b2', 1)],
    'a1 b2',
  );
  expect(board.opponentView().afloat).toEqual(fleet.slice(0, 2));
  expect(squaresOf(board.opponentView()).map(({ result, ship }) => [result, ship?.name])).toEqual([
    ['hit', undefined],
    [null, undefined],
    [null, undefined],
    ['sunk', 'Tug'],
  ]);
});

const rules = defineRules({ rows: 2, cols: 3, fleet: [2, 1, 1] });
const view = boardWith(rules, [across('a1', 2), across('a2', 1), across('c2', 1)], 'a1 c1 c2').opponentView();

test('the rules and the shots make the same view again, after a trip through JSON', () => {
  const { rules, shots } = throughJson(view);
  expect(opponentViewOf(rules, shots)).toEqual(view);
});

test('the untried squares come row by row', () => {
  expect(untriedSquares(throughJson(view)).map(label)).toEqual(['b1', 'a2', 'b2']);
});

test('of two like ships, one is afloat and one is not, after a trip through JSON', () => {
  expect(whichAreAfloat(rules.fleet, throughJson(view).afloat)).toEqual([true, false, true]);
});

const sunk = (square, ship) => ({ at: at(square), result: 'sunk', ship });
const boat = (square) => sunk(square, { ...across(square, 1), name: 'Patrol boat' });

test.each([
  [[sunk('a1', { ...across('a1', 1), name: 'Tug' })], 'no-such-ship: No Tug of length 1 is afloat.'],
  [['a1', 'b1', 'c1'].map(boat), 'no-such-ship: No Patrol boat of length 1 is afloat.'],
  [[sunk('a1')], 'invalid-input: The shot at A1 must have a ship if it sank one, and only then.'],
  [
    [{ ...boat('a1'), result: 'hit' }],
    'invalid-input: The shot at A1 must have a ship if it sank one, and only then.',
  ],
  [
    [sunk('c1', { ...across('c1', 2), name: 'Destroyer' })],
    'invalid-input: The Destroyer sunk on C1 must lie on that square, and on the grid.',
  ],
  [
    [{ ...boat('a1'), at: at('b2') }],
    'invalid-input: The Patrol boat sunk on B2 must lie on that square, and on the grid.',
  ],
  [
    [{ at: at('a1'), result: 'splash' }],
    "invalid-input: The shot at A1 must be a 'miss', a 'hit' or 'sunk'.",
  ],
  [[boat('a1'), boat('a1')], 'already-fired: A1 has already been fired at.'],
  [[boat('d1')], 'off-grid: That square is off the grid, which runs from A1 to C2.'],
  [[null], expect.stringMatching(/^invalid-coord/)],
  [undefined, 'invalid-input: The shots must be a list.'],
])('shots that no board could have answered are refused (%#)', (shots, error) => {
  expect(refusal(() => opponentViewOf(rules, shots))).toEqual(error);
});

test.each([squaresOf, untriedSquares])('%p refuses what is not a view', (read) => {
  for (const junk of [undefined, RULES.classic, boardWith(rules, [])])
    expect(refusal(() => read(junk))).toMatch(/^invalid-input: This is not a view/);
});

test('named hits are damage on the ships afloat, and like ships take them in turn', () => {
  const rules = { rows: 5, cols: 5, fleet: [3, 2, 2], hitsNameShip: true };
  const view = boardWith(
    rules,
    [across('a1', 3), across('a2', 2), across('a3', 2)],
    'a1 c1 a3 b3 a2',
  ).opponentView();
  expect(namedDamage(view.rules.fleet, view.afloat, view.shots)).toEqual([2, 0, 1]);
});

test('a hit counts once, for a ship of its name, and never fills a ship that is afloat', () => {
  const rules = { rows: 3, cols: 3, fleet: [3, 2, 2], hitsNameShip: true };
  const damage = (shots) => {
    const view = boardWith(rules, [across('a1', 3), across('a2', 2), across('a3', 2)], shots).opponentView();
    return namedDamage(view.rules.fleet, view.afloat, view.shots);
  };
  expect(damage('a2')).toEqual([0, 1, 0]);
  expect(damage('a2 a3')).toEqual([0, 1, 1]);
  expect(damage('a2 b2 a1')).toEqual([1, 0, 0]);
});

describe('a view made from answers, under more rules', () => {
  const rules = defineRules({
    rows: 3,
    cols: 3,
    fleet: [2],
    hitsNameShip: true,
    shotsPerTurn: 2,
    volleys: true,
  });
  const hit = { at: at('a1'), result: 'hit', struck: rules.fleet[0], volley: 8 };
  const kept = (shot, under = rules) => opponentViewOf(under, [shot]).shots[0];

  test('keeps names and volleys', () => {
    const board = boardWith(rules, [across('a1', 2)]);
    for (const labels of ['c3 a1', 'b1 c2']) board.receiveVolley(squares(labels));
    expect(opponentViewOf(rules, throughJson(board.opponentView().shots))).toEqual(board.opponentView());
    expect(
      squaresOf(board.opponentView())
        .map(({ struck }) => struck?.name)
        .slice(0, 3),
    ).toEqual(['Destroyer', 'Destroyer', undefined]);
    expect(kept(hit)).toEqual(hit);
  });

  test('drops them where they do not apply', () => {
    expect(kept(hit, { rows: 3, cols: 3, fleet: [2] })).toEqual({ at: hit.at, result: 'hit' });
    expect(kept({ ...hit, result: 'miss', volley: undefined })).toEqual({ at: hit.at, result: 'miss' });
  });

  test('takes the name of a sinking from its ship', () => {
    expect(kept({ at: hit.at, result: 'sunk', ship: across('a1', 2) }).struck).toEqual(rules.fleet[0]);
  });

  test.each([
    [{ struck: { name: 'Tug', length: 2 } }, 'The shot at A1 names a ship that is not in the fleet.'],
    [{ volley: -1 }, 'The volley of the shot at A1 must be'],
  ])('refuses %j', (more, cause) => {
    expect(refusal(() => kept({ ...hit, ...more }))).toMatch(`invalid-input: ${cause}`);
  });
});
