import { findShips, shootByFoundShips } from './foundShips.js';
import { defineRules } from './rules/rules.js';
import { RULES, VARIANTS } from './rules/ruleSets.js';
import {
  across,
  boardWith,
  cases,
  cells,
  down,
  expectMeanShots,
  label,
  randomBoard,
  refusal,
  sink,
  sonar,
  squares,
} from './support/testing.js';
import { createRng } from './support/rng.js';

const lay = (ships, shots, more = {}) =>
  boardWith(
    defineRules({ rows: 10, cols: 10, fleet: ships.map((ship) => ship.length), ...more }),
    ships,
    shots,
  );
const next = (board) => label(shootByFoundShips(board.opponentView(), () => 0));
const read = (board) =>
  findShips(board.opponentView()).map(
    ({ coordinates, shipSunk, neighbors }) =>
      `${coordinates}${shipSunk ? ' sunk' : ''}: ${neighbors.map((n) => n.mark + (n.tried ? '✓' : '')).join(' ')}`,
  );

test('follows a ship on c2 to c4, hit first in the middle', () => {
  const after = (shots) => read(lay([down('c2', 3)], shots));
  expect(after('h8')).toEqual([]);
  expect(after('c3')).toEqual(['c3: c2 c4 b3 d3']);
  expect(after('c3 c2')).toEqual(['c3,c2: c2✓ c4 c1']);
  expect(after('c3 c2 c4')).toEqual(['c3,c2,c4 sunk: c2✓ c4✓ c1']);
});

test('tries up, down, left, right', () => {
  const after = (shots) => next(lay([across('c3', 2)], shots));
  expect(['c3', 'c3 c2', 'c3 c2 c4', 'c3 c2 c4 b3'].map(after)).toEqual(['c2', 'c4', 'b3', 'd3']);
});

test('lists no neighbour off the grid', () => {
  expect(read(lay([across('a1', 3)], 'a1'))).toEqual(['a1: a2 b1']);
  expect(read(lay([across('h10', 3)], 'j10 i10'))).toEqual(['j10,i10: i10✓ h10']);
});

test('skips a neighbour where no ship afloat would fit', () => {
  expect(next(lay([across('b3', 4)], 'c1 c5 c3'))).toBe('b3');
});

test('splits a line that is closed at both ends, and follows each hit crosswise', () => {
  const ships = [across('c3', 3), across('c4', 3)];
  expect(read(lay(ships, 'c3 c4 c2'))).toEqual(['c3,c4: c2✓ c4✓ c5']);
  expect(read(lay(ships, 'c3 c4 c2 c5'))).toEqual(['c3: c2✓ c4✓ b3 d3', 'c4: c3✓ c5✓ b4 d4']);
  expect(read(lay(ships, 'c3 c4 c2 c5 d3'))[0]).toBe('c3,d3: b3 d3✓ e3');
});

test('follows a hit left over after a sinking', () => {
  const board = lay([down('c2', 2), across('c4', 3)], 'c4 c3 c2');
  expect(read(board)).toEqual(['c4: c3✓ c5 b4 d4', 'c3,c2 sunk: c2✓ c4✓']);
  expect(next(board)).toBe('c5');
});

test('at a corner of hits, keeps to the line that formed first', () => {
  const ships = [across('c3', 4), down('c4', 4)];
  expect(read(lay(ships, 'c3 d3 c4')).map((entry) => entry.split(':')[0])).toEqual(['c3,d3', 'c4']);
  expect(read(lay(ships, 'c3 c4 d3')).map((entry) => entry.split(':')[0])).toEqual(['c3,c4', 'd3']);
});

test('has no shot once the fleet is gone', () => {
  expect(refusal(() => next(lay([across('a1', 1)], 'a1')))).toBe(
    'game-over: There is nothing left to fire at.',
  );
});

/** A slow twin of the source's idea of room: every place where one ship afloat could lie. */
function placesWithRoom({ rules, shots, afloat }) {
  const near = (a, b) => Math.abs(a.row - b.row) <= 1 && Math.abs(a.col - b.col) <= 1;
  const same = (a, b) => a.row === b.row && a.col === b.col;
  const sunk = shots.flatMap((shot) => (shot.ship ? cells(shot.ship) : []));
  const wounds = shots.filter((s) => s.result === 'hit' && !sunk.some((c) => same(c, s.at))).map((s) => s.at);
  const closed = [...sunk, ...shots.filter((shot) => shot.result === 'miss').map((shot) => shot.at)];
  const fits = (ship) =>
    ship.every((c) => c.row >= 0 && c.col >= 0 && c.row < rules.rows && c.col < rules.cols) &&
    !ship.some((c) => closed.some((other) => same(c, other))) &&
    (rules.shipsMayTouch ||
      [...sunk, ...wounds].every(
        (other) => ship.some((c) => same(c, other)) || !ship.some((c) => near(c, other)),
      ));
  const through = (target) =>
    afloat
      .flatMap(({ length }) =>
        Array.from({ length }, (_, i) => [
          cells({ length, at: { row: target.row, col: target.col - i }, direction: 'horizontal' }),
          cells({ length, at: { row: target.row - i, col: target.col }, direction: 'vertical' }),
        ]).flat(),
      )
      .filter(fits);
  const coversWound = (ship) => ship.some((c) => wounds.some((wound) => same(c, wound)));
  return { wounds, through, coversWound };
}

function expectSoundShot(view, target) {
  const { wounds, through, coversWound } = placesWithRoom(view);
  expect(through(target).length).toBeGreaterThan(0);
  if (wounds.length === 0) return;
  expect(through(target).some(coversWound)).toBe(true);
  expect(wounds.some((w) => Math.abs(w.row - target.row) + Math.abs(w.col - target.col) === 1)).toBe(true);
}

test.each([
  ...Object.entries(RULES),
  ['a crowded rectangle', defineRules({ rows: 4, cols: 7, fleet: [5, 4, 3, 3, 2, 2, 1] })],
  ['one row, no touching', defineRules({ rows: 1, cols: 14, fleet: [3, 2, 1], shipsMayTouch: false })],
])('under %s it fires only where there is room, and never leaves a wounded ship', (_, rules) => {
  for (let seed = 0; seed < cases(25, 3); seed++)
    sink(randomBoard(seed, rules), shootByFoundShips, seed, expectSoundShot);
});

test.each([
  ['side by side', [across('c3', 4), across('c4', 3), across('c5', 3)]],
  ['end to end', [across('a5', 3), across('d5', 2), across('f5', 5)]],
  ['in an L', [down('c3', 4), across('d6', 3)]],
  ['in a T', [across('c3', 5), down('e4', 3)]],
  ['along an edge', [across('a1', 5), across('f1', 4), down('j1', 3)]],
])('finishes ships that lie %s, wherever it first hits', (_, ships) => {
  for (const first of ships.flatMap(cells)) {
    const board = lay(ships, label(first));
    let shotsAtIt = 0;
    const isStillAfloat = (view) =>
      !view.shots.some((shot) => shot.ship && cells(shot.ship).map(label).includes(label(first)));
    sink(board, shootByFoundShips, 1, (view, target) => {
      expectSoundShot(view, target);
      if (isStillAfloat(view)) shotsAtIt++;
    });
    // At worst it sinks the whole cluster first, with a miss beside each square. A random search takes twice that.
    expect(shotsAtIt).toBeLessThanOrEqual(2 * ships.flatMap(cells).length);
  }
});

test('needs about 55 shots on classic', () => {
  expectMeanShots(shootByFoundShips, { games: 3000, mean: 55.1, within: 0.9 });
});

describe('where hits name the ship', () => {
  const named = (shots) => lay([down('c2', 3), down('d2', 4)], shots, { hitsNameShip: true });

  test('hits on two touching ships are never taken for one', () => {
    expect(read(named('c3 d3'))).toEqual(['c3: c2 c4 b3 d3✓', 'd3: d2 d4 c3✓ e3']);
  });

  test('hits on one ship belong together, though they are apart', () => {
    expect(read(named('d2 d5'))).toEqual(['d2,d5: d1 d3 d4 d6']);
    expect(next(named('d2 d5'))).toBe('d3');
  });
});

test('a square already called in this volley is not called again', () => {
  const view = lay([down('c2', 3)], 'c3').opponentView();
  expect(label(shootByFoundShips({ ...view, pending: squares('c2 c4') }, () => 0))).toBe('b3');
});

test('named hits that are apart in a row are followed along it', () => {
  expect(read(lay([across('b2', 4)], 'b2 e2', { hitsNameShip: true }))).toEqual(['b2,e2: a2 c2 d2 f2']);
});

test('a volley is filled even where no ship fits', () => {
  const view = boardWith({ rows: 1, cols: 4, fleet: [2] }, [across('a1', 2)], 'c1').opponentView();
  expect(label(shootByFoundShips({ ...view, pending: squares('a1 b1') }, () => 0))).toBe('d1');
});

describe('with sonar', () => {
  const armed = () => boardWith(VARIANTS.arsenal, [across('c3', 2)]);

  test('it listens when it has no lead and can pay', () => {
    expect(shootByFoundShips(armed().opponentView(), createRng(1)).weapon).toBe('sonar');
  });

  test('it follows a contact until it has a hit, and then the hit', () => {
    const [board, rng] = [armed(), createRng(1)];
    board.receiveMove(sonar('b2'));
    const next = () => board.receiveAttack(shootByFoundShips(board.opponentView(), rng));
    for (let shot = next(); shot.result === 'miss'; shot = next())
      expect(Math.max(shot.at.row, shot.at.col)).toBeLessThan(3);
    expect(['c2', 'c4', 'b3', 'd3']).toContain(label(next().at));
  });
});
