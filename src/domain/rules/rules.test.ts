import { refusal } from '../support/testing.js';
import { defineRules, sameRules } from './rules.js';
import { nameOfRules, reviseRules, RULES, VARIANTS } from './ruleSets.js';

test.each([
  ['classic', 10, [5, 4, 3, 3, 2], true, 'alternate'],
  ['mediterranean', 5, [3, 2, 2, 1], true, 'alternate'],
  ['atlantic', 7, [5, 3, 2, 1, 1], true, 'alternate'],
  ['pacific', 10, [5, 4, 3, 3, 2, 2, 1, 1, 1], true, 'alternate'],
  ['russian', 10, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], false, 'again-on-hit'],
  ['solo', 10, [5, 4, 3, 2, 2], true, 'alternate'],
])('%s', (name, side, lengths, shipsMayTouch, turns) => {
  expect(RULES[name]).toMatchObject({ rows: side, cols: side, shipsMayTouch, turns });
  expect(RULES[name].fleet.map((ship) => ship.length)).toEqual(lengths);
  expect(nameOfRules(JSON.parse(JSON.stringify(RULES[name])))).toBe(name);
});

test('the classic ships have their names', () => {
  expect(RULES.classic.fleet.map((ship) => ship.name).join()).toBe(
    'Carrier,Battleship,Cruiser,Submarine,Destroyer',
  );
});

test('a bare length gets a name, and the rest has defaults', () => {
  expect(defineRules({ rows: 1, cols: 26, fleet: [9, 1, { length: 2, name: 'Tug' }] })).toEqual({
    rows: 1,
    cols: 26,
    fleet: [
      { length: 9, name: 'Dreadnought' },
      { length: 1, name: 'Patrol boat' },
      { length: 2, name: 'Tug' },
    ],
    shipsMayTouch: true,
    turns: 'alternate',
  });
});

test('rules are frozen all the way down', () => {
  for (const part of [RULES, RULES.classic, RULES.classic.fleet, RULES.classic.fleet[0]]) {
    expect(Object.isFrozen(part)).toBe(true);
  }
});

test.each([
  [{ rows: 0 }, 'Rows must be a whole number from 1 to 26, not 0.'],
  [{ cols: 27 }, 'Columns must be a whole number from 1 to 26, not 27.'],
  [{ rows: 2.5 }, 'Rows must be a whole number from 1 to 26, not 2.5.'],
  [{ fleet: [] }, 'A fleet is a list of 1 to 50 ships.'],
  [{ fleet: '543' }, 'A fleet is a list of 1 to 50 ships.'],
  [{ fleet: Array(51).fill(1) }, 'A fleet is a list of 1 to 50 ships.'],
  [{ fleet: [0] }, "A ship's length must be a whole number from 1 to 26, not 0."],
  [{ fleet: [null] }, "A ship's length must be a whole number from 1 to 26, not null."],
  [{ fleet: [{ length: 2, name: ' ' }] }, "A ship's name must be some text."],
  [{ fleet: [{ length: 2, name: 7 }] }, "A ship's name must be some text."],
  [{ shipsMayTouch: 'no' }, 'shipsMayTouch must be true or false.'],
  [{ turns: 'salvo' }, "turns must be 'alternate' or 'again-on-hit'."],
])('refuses %j', (change, message) => {
  expect(refusal(() => defineRules({ rows: 5, cols: 5, fleet: [2], ...change }))).toBe(
    `invalid-rules: ${message}`,
  );
});

test('refuses missing rules, as a misspelt rule set gives', () => {
  expect(refusal(() => defineRules(RULES.clasic))).toMatch(/^invalid-rules: Rules are missing/);
});

test.each([
  { rows: 9 },
  { cols: 9 },
  { shipsMayTouch: false },
  { turns: 'again-on-hit' },
  { fleet: [5, 4, 3, 3, 2] },
  { fleet: RULES.classic.fleet.slice(0, 4) },
  { fleet: RULES.classic.fleet.map((ship) => ({ ...ship, length: 2 })) },
])('%j makes other rules', (change) => {
  const changed = defineRules({ ...RULES.classic, ...change });
  expect(sameRules(changed, RULES.classic)).toBe(false);
  expect(nameOfRules(changed)).toBeUndefined();
});

test('takes the largest fleet, and leaves defined rules as they are', () => {
  const rules = defineRules({ rows: 26, cols: 26, fleet: Array(50).fill(1) });
  expect(defineRules(rules)).toBe(rules);
});

describe('rules typed over others', () => {
  const typed = (rules, change) => ({ ...rules, fleet: rules.fleet.map((ship) => ship.length), ...change });

  test.each(Object.keys(RULES))('are %s if they match it, in any order', (name) => {
    const { fleet, ...rest } = typed(RULES[name]);
    expect(reviseRules(RULES[name], typed(RULES[name]))).toBe(RULES[name]);
    expect(reviseRules(RULES.russian, { ...rest, fleet: fleet.reverse() })).toBe(RULES[name]);
  });

  test('keep the names of the ships that stay', () => {
    const { fleet } = reviseRules(RULES.classic, typed(RULES.classic, { fleet: [3, 1, 3, 3] }));
    expect(fleet.map((ship) => ship.name)).toEqual(['Cruiser', 'Patrol boat', 'Submarine', 'Cruiser']);
  });
});

describe('more rules', () => {
  const grid = { rows: 5, cols: 5, fleet: [2] };

  test('a key is absent where it does not apply', () => {
    const rules = defineRules({ ...grid, hitsNameShip: false, volleys: false, shotsPerTurn: undefined });
    expect(Object.keys(rules)).toEqual(['rows', 'cols', 'fleet', 'shipsMayTouch', 'turns']);
  });

  test.each([
    [{ shotsPerTurn: 0 }, 'from 1 to 676'],
    [{ shotsPerTurn: 'all' }, "'afloat'"],
    [{ shotsPerTurn: 2, turns: 'again-on-hit' }, 'cannot be combined'],
    [{ volleys: 'yes' }, 'volleys must be true or false'],
    [{ hitsNameShip: 1 }, 'hitsNameShip must be true or false'],
  ])('%j is refused', (more, cause) => {
    expect(refusal(() => defineRules({ ...grid, ...more }))).toMatch(
      new RegExp(`^invalid-rules: .*${cause}`),
    );
  });

  test('the variants are as their leaflets have them', () => {
    expect(VARIANTS.boxed.fleet.map(({ name, length }) => `${name} ${length}`)).toEqual([
      'Carrier 5',
      'Battleship 4',
      'Destroyer 3',
      'Submarine 3',
      'Patrol Boat 2',
    ]);
    expect(VARIANTS.salvo).toEqual({
      ...RULES.classic,
      hitsNameShip: true,
      shotsPerTurn: 'afloat',
      volleys: true,
    });
    expect(VARIANTS.german).toMatchObject({ shipsMayTouch: false, turns: 'again-on-hit' });
    expect(VARIANTS.german.fleet.map(({ length }) => length)).toEqual([5, 4, 4, 3, 3, 3, 2, 2, 2, 2]);
  });

  test('rules that differ by one switch are different rules', () => {
    for (const more of [{ hitsNameShip: true }, { shotsPerTurn: 2 }, { volleys: true }])
      expect(sameRules(defineRules(grid), defineRules({ ...grid, ...more }))).toBe(false);
  });
});

describe('islands and weapons', () => {
  const base = { rows: 3, cols: 3, fleet: [2] };
  const [a1, b2] = [0, 1].map((i) => ({ row: i, col: i }));

  test('have one form, so that the same rules compare as the same', () => {
    const given = { ...base, islands: [b2, a1, b2], weapons: { barrage: 5, sonar: 2 }, charges: 3 };
    expect(JSON.stringify(defineRules(given))).toContain(
      '"islands":[{"row":0,"col":0},{"row":1,"col":1}],"weapons":{"sonar":2,"barrage":5}}',
    );
    expect(defineRules({ ...base, islands: [], weapons: {} })).toEqual(defineRules(base));
  });

  test.each([
    [{ islands: 'A1' }, 'Islands must be a list of squares'],
    [{ islands: [{ row: 3, col: 0 }] }, 'The land on A4 is off the grid.'],
    [{ islands: [{ row: -1, col: 0 }] }, 'Each square of land must be { row, col }'],
    [{ weapons: { mine: 1 } }, 'There is no weapon called "mine"'],
    [{ weapons: { sonar: 0 } }, 'from 1 to 6, not 0.'],
    [{ weapons: { sonar: 7 } }, 'from 1 to 6, not 7.'],
    [{ weapons: { sonar: 1 }, charges: 7 }, 'from 0 to 6, not 7.'],
    [{ charges: 2 }, 'Charges need a weapon'],
    [{ weapons: { sonar: 1 }, shotsPerTurn: 2 }, 'cannot be combined with several shots'],
    [{ weapons: { sonar: 1 }, volleys: true }, 'cannot be combined with several shots'],
  ])('%j is refused', (more, cause) => {
    expect(() => defineRules({ ...base, ...more })).toThrow(cause);
  });
});
