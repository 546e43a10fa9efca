// The rules of one ship, simplest first. `across('b2', 3)` is a ship of three squares that runs right from B2.
import fc from 'fast-check';
import { Ship } from './Ship.js';
import { across, at, down, label, refusal } from './support/testing.js';

describe('a new ship', () => {
  test('has a length', () => {
    expect(new Ship(across('a1', 3)).length).toBe(3);
  });

  test('extends right from its first square when it lies across', () => {
    expect(new Ship(across('b2', 3)).cells.map(label)).toEqual(['b2', 'c2', 'd2']);
  });

  test('extends down from its first square when it lies vertically', () => {
    expect(new Ship(down('b2', 3)).cells.map(label)).toEqual(['b2', 'b3', 'b4']);
  });

  test('is named for its length', () => {
    expect(new Ship(across('a1', 5)).name).toBe('Carrier');
  });

  test('keeps a name that it is given', () => {
    expect(new Ship({ ...across('a1', 5), name: 'Victory' }).name).toBe('Victory');
  });

  test('is afloat', () => {
    expect(new Ship(across('a1', 1)).isSunk()).toBe(false);
  });
});

describe('a ship under fire', () => {
  function hitOn(...labels) {
    const ship = new Ship(down('a1', 2));
    for (const square of labels) ship.hit(at(square));
    return ship;
  }

  test('stays afloat while one square is whole', () => {
    expect(hitOn('a1').isSunk()).toBe(false);
  });

  test('sinks when every square is hit', () => {
    expect(hitOn('a1', 'a2').isSunk()).toBe(true);
  });

  test('is not sunk by hitting one square twice', () => {
    expect(hitOn('a1', 'a1').isSunk()).toBe(false);
  });

  test.each(['b1', 'a3'])('cannot be hit on %s, where it does not lie', (square) => {
    expect(refusal(() => hitOn(square))).toBe(
      `no-such-ship: The Destroyer is not on ${square.toUpperCase()}.`,
    );
  });
});

describe('properties', () => {
  test('whatever the order of the hits, it sinks exactly when none of its squares is left', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 6 }), fc.array(fc.nat()), (length, picks) => {
        const ship = new Ship(across('a1', length));
        const hits = picks.map((pick) => pick % length);
        for (const col of hits) ship.hit({ row: 0, col });
        expect(ship.isSunk()).toBe(new Set(hits).size === length);
      }),
    );
  });
});

describe('edge cases', () => {
  test('a hit on no square is refused', () => {
    expect(refusal(() => new Ship(across('a1', 1)).hit(null))).toMatch(/^invalid-coord/);
  });

  test.each([
    [{ length: 0 }, /^invalid-placement: A ship's length/],
    [{ length: 1.5 }, /^invalid-placement: A ship's length/],
    [{ length: 27 }, /^invalid-placement: A ship's length/],
    [{ direction: 'diagonal' }, /^invalid-placement: A ship's direction/],
    [{ at: { row: 0.5, col: 0 } }, /^invalid-coord: A square is/],
    [{ at: { row: 0 } }, /^invalid-coord/],
    [{ at: undefined }, /^invalid-coord/],
  ])('refuses %j', (change, error) => {
    expect(refusal(() => new Ship({ ...across('a1', 2), ...change }))).toMatch(error);
  });

  test('refuses a missing placement', () => {
    expect(refusal(() => new Ship())).toMatch(/^invalid-placement/);
  });

  test('is not moved by later changes to what it was made from', () => {
    const placement = across('a1', 2);
    const ship = new Ship(placement);
    placement.at.row = 5;
    expect(ship.placement).toEqual({ ...across('a1', 2), name: 'Destroyer' });
    expect([ship.cells, ship.cells[0], ship.placement, ship.placement.at].every(Object.isFrozen)).toBe(true);
  });
});
