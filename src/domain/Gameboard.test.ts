import fc from 'fast-check';
import { inspect } from 'node:util';
import { Gameboard, RULES, createRng, defineRules, hideShips, revealShips } from './index.js';
import { across, at, boardWith, down, isLegalLayout, randomBoard, refusal } from './testing.js';

const small = defineRules({ rows: 4, cols: 5, fleet: [3, 2] });
const apart = defineRules({ ...small, shipsMayTouch: false });
const ready = (shots) => boardWith(small, [across('a1', 3), down('e3', 2)], shots);

describe('placing', () => {
  test('takes the next unplaced ship of that length, or the named one', () => {
    const names = (ships) =>
      boardWith(RULES.classic, ships)
        .ownerView()
        .ships.map((ship) => `${ship.name} ${ship.at.row}`);
    expect(names([across('a1', 3), across('a2', 3)])).toEqual(['Cruiser 0', 'Submarine 1']);
    expect(names([{ ...across('a1', 3), name: 'Submarine' }, across('a2', 3)])).toEqual([
      'Cruiser 1',
      'Submarine 0',
    ]);
  });

  test.each([
    [small, across('e2', 2), 'off-grid: The Destroyer would be off the grid.'],
    [small, down('a4', 2), 'off-grid: The Destroyer would be off the grid.'],
    [small, { ...down('a4', 2), at: { row: -1, col: 4 } }, 'off-grid: The Destroyer would be off the grid.'],
    [small, down('c1', 2), 'overlap: The Destroyer would overlap the Cruiser.'],
    [apart, down('c1', 2), 'overlap: The Destroyer would overlap the Cruiser.'],
    [apart, across('a2', 2), 'touching: The Destroyer would touch the Cruiser.'],
    [apart, across('d2', 2), 'touching: The Destroyer would touch the Cruiser.'],
    [small, across('a3', 3), 'no-such-ship: No ship of length 3 is left to place.'],
    [small, { ...across('a3', 2), name: 'Tug' }, 'no-such-ship: No Tug of length 2 is left to place.'],
  ])('refuses a bad placement and changes nothing (%#)', (rules, placement, error) => {
    const board = boardWith(rules, [across('a1', 3)]);
    const before = board.ownerView();
    expect(board.isShipPlaceable(placement)).toBe(false);
    expect(refusal(() => board.placeShip(placement))).toBe(error);
    expect(board.ownerView()).toBe(before);
  });

  test('ships touch only where the rules allow it', () => {
    expect(boardWith(small, [across('a1', 3)]).isShipPlaceable(across('a2', 2))).toBe(true);
    expect(boardWith(apart, [across('a1', 3)]).isShipPlaceable(down('e1', 2))).toBe(true);
  });

  test('accepts exactly the legal layouts', () => {
    const place = (length) =>
      fc.record({
        length: fc.constant(length),
        at: fc.record({ row: fc.integer({ min: -1, max: 4 }), col: fc.integer({ min: -1, max: 5 }) }),
        direction: fc.constantFrom('horizontal', 'vertical'),
      });
    fc.assert(
      fc.property(fc.constantFrom(small, apart), place(3), place(2), (rules, ...ships) => {
        expect(refusal(() => boardWith(rules, ships)) === 'accepted').toBe(isLegalLayout(rules, ships));
      }),
      { numRuns: 2000 },
    );
  });

  test('placeShips places only those still unplaced', () => {
    const board = boardWith(RULES.russian, [down('e5', 2)]);
    board.placeShips(createRng(1));
    expect(board.ownerView().ships).toContainEqual({ ...down('e5', 2), name: 'Destroyer' });
    expect(isLegalLayout(RULES.russian, board.ownerView().ships)).toBe(true);
  });

  test('placeShips needs no seed', () => {
    const board = new Gameboard(small);
    board.placeShips();
    expect(isLegalLayout(small, board.ownerView().ships)).toBe(true);
  });

  test('the layout is fixed from the first shot until clear', () => {
    const board = boardWith(small, [across('a1', 3)], 'a1');
    const locked = 'layout-locked: Ships cannot be placed or moved once the shooting has begun.';
    expect(refusal(() => board.placeShip(across('a3', 2)))).toBe(locked);
    expect(refusal(() => board.placeShips())).toBe(locked);
    expect(refusal(() => board.moveShip(at('a1'), across('a2', 3)))).toBe(locked);
    board.clear();
    expect(board.ownerView()).toMatchObject({ ships: [], shots: [] });
    expect(board.isHit(at('a1'))).toBe(false);
    expect(board.isShipPlaceable(across('a1', 3))).toBe(true);
  });
});

describe('moving', () => {
  test('a ship is named by any of its squares, or by its placement', () => {
    const board = ready();
    board.moveShip(at('b1'), down('b1', 3));
    expect(board.ownerView().ships[0]).toEqual({ ...down('b1', 3), name: 'Cruiser' });
    board.moveShip(board.ownerView().ships[0], at('a2'));
    expect(board.ownerView().ships[0]).toEqual({ ...down('a2', 3), name: 'Cruiser' });
  });

  test('a refused move leaves the ship where it was', () => {
    const board = ready();
    const before = board.ownerView();
    expect(board.isShipMovable(at('a1'), across('b1', 3))).toBe(true);
    expect(board.isShipMovable(at('a1'), across('c3', 3))).toBe(false);
    expect(refusal(() => board.moveShip(at('a1'), across('c3', 3)))).toMatch(/^overlap/);
    expect(refusal(() => board.moveShip(at('a4'), at('a3')))).toBe('no-such-ship: There is no ship on A4.');
    expect(refusal(() => board.moveShip(null, at('a3')))).toMatch(/^invalid-coord/);
    expect(refusal(() => board.moveShip(at('a1'), 'a3'))).toMatch(/^invalid-coord/);
    expect(board.ownerView()).toBe(before);
  });
});

describe('shots', () => {
  test('miss, hit and sink, naming the ship only when it sinks', () => {
    const board = ready();
    expect(board.receiveAttack(at('a4'))).toStrictEqual({ at: at('a4'), result: 'miss' });
    expect(board.receiveAttack(at('e3'))).toStrictEqual({ at: at('e3'), result: 'hit' });
    expect(board.receiveAttack(at('e4'))).toStrictEqual({
      at: at('e4'),
      result: 'sunk',
      ship: { ...down('e3', 2), name: 'Destroyer' },
    });
    expect(board.opponentView().afloat).toEqual([{ length: 3, name: 'Cruiser' }]);
  });

  test('isHit says whether a square has been fired at', () => {
    const board = ready('a2 a1');
    expect(['a2', 'a1', 'b1', 'f1'].map((label) => board.isHit(at(label)))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test.each([
    [at('a1'), 'already-fired: A1 has already been fired at.'],
    [at('f1'), 'off-grid: That square is off the grid, which runs from A1 to E4.'],
    [at('a5'), 'off-grid: That square is off the grid, which runs from A1 to E4.'],
    [{ row: 1, col: -1 }, 'off-grid: That square is off the grid, which runs from A1 to E4.'],
    [{ row: '1', col: 1 }, 'invalid-coord: A square is { row, col }, with whole numbers counted from 0.'],
  ])('refuses %j and changes nothing', (target, error) => {
    const board = ready('a1');
    const before = board.opponentView();
    expect(refusal(() => board.receiveAttack(target))).toBe(error);
    expect(board.opponentView()).toBe(before);
  });

  test('the game is over when every ship is sunk, and a lone board still takes shots', () => {
    expect(new Gameboard(small).isGameOver()).toBe(false);
    const board = ready('a1 b1 c1 e3');
    expect(board.isGameOver()).toBe(false);
    board.receiveAttack(at('e4'));
    expect(board.isGameOver()).toBe(true);
    expect(board.receiveAttack(at('a4')).result).toBe('miss');
  });
});

describe('views', () => {
  test('are frozen, and the same object until something changes', () => {
    const board = ready('e3 e4');
    const [owner, opponent] = [board.ownerView(), board.opponentView()];
    const parts = [
      owner,
      owner.ships,
      owner.shots,
      owner.shots[1],
      owner.shots[1].at,
      opponent,
      opponent.afloat,
    ];
    expect(parts.every(Object.isFrozen)).toBe(true);
    expect([owner.kind, opponent.kind]).toEqual(['owner', 'opponent']);
    expect(board.ownerView()).toBe(owner);
    expect(board.opponentView()).toBe(opponent);
    board.receiveAttack(at('a1'));
    expect(board.ownerView().shots).toHaveLength(3);
    expect(board.opponentView().shots).toHaveLength(3);
    expect(owner.shots).toHaveLength(2);
  });

  test('two fleets that answered alike look alike to the opponent', () => {
    const other = boardWith(small, [down('a1', 3), across('c4', 2)], 'a1 d2');
    expect(other.opponentView()).toEqual(ready('a1 d2').opponentView());
  });

  test('which of two like ships sank does not show in the view', () => {
    const rules = defineRules({ rows: 5, cols: 5, fleet: [1, 2, 1] });
    const first = boardWith(rules, [across('a1', 1), across('a3', 2), across('e5', 1)], 'a1');
    const second = boardWith(rules, [across('e5', 1), across('a3', 2), across('a1', 1)], 'a1');
    expect(first.opponentView()).toEqual(second.opponentView());
  });

  test('the board itself gives nothing away', () => {
    expect(JSON.stringify(randomBoard(1))).toBe(JSON.stringify(randomBoard(2)));
    expect(inspect(randomBoard(1), { depth: 9 })).toBe(inspect(randomBoard(2), { depth: 9 }));
  });
});

test('a clone goes its own way', () => {
  const board = ready('e3');
  const clone = board.clone();
  expect(clone.ownerView()).toEqual(board.ownerView());
  expect(clone.receiveAttack(at('e4')).result).toBe('sunk');
  expect(board.isHit(at('e4'))).toBe(false);
  expect(board.receiveAttack(at('e4')).result).toBe('sunk');
  expect(new Gameboard(small).clone().ownerView().ships).toEqual([]);
});

test('toString hides the ships unless the marker reveals them', () => {
  const board = ready('a1 a2 e3 e4');
  const lines = (first) => [
    '    A  B  C  D  E',
    first,
    ' 2  o  .  .  .  .',
    ' 3  .  .  .  .  #',
    ' 4  .  .  .  .  #',
  ];
  expect(board.toString()).toBe(lines(' 1  X  .  .  .  .').join('\n'));
  expect(board.toString(hideShips)).toBe(board.toString());
  expect(board.toString(revealShips)).toBe(lines(' 1  X  S  S  .  .').join('\n'));
});

describe('subscribers', () => {
  test('hear of each change once, until they leave', () => {
    const board = new Gameboard(small);
    const listener = jest.fn();
    const leave = board.subscribe(listener);
    board.placeShip(across('a1', 3));
    board.moveShip(at('a1'), at('a2'));
    board.placeShips();
    board.receiveAttack(at('a1'));
    refusal(() => board.receiveAttack(at('a1')));
    board.clear();
    leave();
    board.placeShips();
    expect(listener).toHaveBeenCalledTimes(5);
  });

  test('one that throws does not silence the rest', () => {
    const board = ready();
    const later = jest.fn();
    board.subscribe(() => {
      throw new Error('faulty listener');
    });
    board.subscribe(later);
    expect(() => board.receiveAttack(at('a1'))).toThrow('faulty listener');
    expect(later).toHaveBeenCalledTimes(1);
  });

  test('one function may subscribe twice, and one that has left is not called', () => {
    const board = ready();
    const listener = jest.fn();
    board.subscribe(() => leave());
    const leave = board.subscribe(listener);
    board.subscribe(listener);
    board.receiveAttack(at('a1'));
    expect(listener).toHaveBeenCalledTimes(1);
  });
});
