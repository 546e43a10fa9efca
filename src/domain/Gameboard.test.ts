// The rules of one side's waters, simplest first. Properties and edge cases come last.
import { inspect } from 'node:util';
import fc from 'fast-check';
import { Gameboard } from './Gameboard.js';
import { defineRules } from './rules/rules.js';
import { RULES } from './rules/ruleSets.js';
import { createRng } from './support/rng.js';
import {
  across,
  at,
  barrage,
  boardWith,
  cases,
  cells,
  down,
  isLegalLayout,
  label,
  randomBoard,
  refusal,
  sonar,
  squares,
  throughJson,
  torpedo,
} from './support/testing.js';
import { hideShips, revealShips } from './views/markers.js';
import { squaresOf, untriedSquares } from './views/views.js';

/** Four rows of five, with a Cruiser (3) and a Destroyer (2). */
const small = defineRules({ rows: 4, cols: 5, fleet: [3, 2] });
const apart = defineRules({ ...small, shipsMayTouch: false });
/** The Cruiser on A1 to C1 and the Destroyer on E3 and E4, after these shots. */
const ready = (shots) => boardWith(small, [across('a1', 3), down('e3', 2)], shots);
const shipsOn = (board) => board.ownerView().ships;
const namesOf = (ships) => ships.map((ship) => ship.name);

describe('a new board', () => {
  test('is the classic one, unless it is given other rules', () => {
    expect(new Gameboard().ownerView().rules).toBe(RULES.classic);
  });

  test('has no ships on it', () => {
    expect(shipsOn(new Gameboard(small))).toEqual([]);
  });

  test('has its whole fleet still to place', () => {
    expect(new Gameboard(small).unplacedShips()).toEqual(small.fleet);
  });

  test('is not beaten', () => {
    expect(new Gameboard(small).isGameOver()).toBe(false);
  });
});

describe('placing a ship', () => {
  const withCruiser = (rules = small) => boardWith(rules, [across('a1', 3)]);
  const placing = (ship, rules) => refusal(() => withCruiser(rules).placeShip(ship));

  test('puts it on the board, with its name', () => {
    expect(shipsOn(withCruiser())).toEqual([{ ...across('a1', 3), name: 'Cruiser' }]);
  });

  test('leaves the others to place', () => {
    expect(namesOf(withCruiser().unplacedShips())).toEqual(['Destroyer']);
  });

  test('takes the first unplaced ship of that length', () => {
    expect(namesOf(shipsOn(boardWith(RULES.classic, [across('a1', 3)])))).toEqual(['Cruiser']);
  });

  test('takes the one that is named', () => {
    const board = boardWith(RULES.classic, [{ ...across('a1', 3), name: 'Submarine' }]);
    expect(namesOf(board.unplacedShips())).toEqual(['Carrier', 'Battleship', 'Cruiser', 'Destroyer']);
  });

  test.each([across('e2', 2), down('a4', 2)])('is refused over an edge (%#)', (ship) => {
    expect(placing(ship)).toBe('off-grid: The Destroyer would be off the grid.');
  });

  test('is refused on top of another', () => {
    expect(placing(down('c1', 2))).toBe('overlap: The Destroyer would overlap the Cruiser.');
  });

  test('is allowed beside another', () => {
    expect(placing(across('a2', 2))).toBe('accepted');
  });

  test.each([across('a2', 2), across('d2', 2)])(
    'is refused at a side or corner of another, where ships keep apart (%#)',
    (ship) => {
      expect(placing(ship, apart)).toBe('touching: The Destroyer would touch the Cruiser.');
    },
  );

  test('is refused when the fleet has no such ship left', () => {
    expect(placing(across('a3', 3))).toBe('no-such-ship: No ship of length 3 is left to place.');
  });

  test('can be asked about first', () => {
    const board = withCruiser(apart);
    expect([down('e1', 2), down('d1', 2)].map((ship) => board.isShipPlaceable(ship))).toEqual([true, false]);
  });
});

describe('placing at random', () => {
  test('gives a legal layout', () => {
    const board = new Gameboard(small);
    board.placeShips();
    expect(isLegalLayout(small, shipsOn(board))).toBe(true);
  });

  test('goes round the ships already placed', () => {
    const board = boardWith(RULES.russian, [down('e5', 2)]);
    board.placeShips(createRng(1));
    expect(shipsOn(board)).toContainEqual({ ...down('e5', 2), name: 'Destroyer' });
    expect(isLegalLayout(RULES.russian, shipsOn(board))).toBe(true);
  });
});

describe('moving a ship', () => {
  test('takes it by any of its squares', () => {
    const board = ready();
    board.moveShip(at('b1'), down('b1', 3));
    expect(shipsOn(board)[0]).toMatchObject(down('b1', 3));
  });

  test('takes it by its placement', () => {
    const board = ready();
    board.moveShip(shipsOn(board)[0], across('a2', 3));
    expect(shipsOn(board)[0]).toMatchObject(across('a2', 3));
  });

  test('to a bare square keeps its direction', () => {
    const board = ready();
    board.moveShip(at('e3'), at('a2'));
    expect(shipsOn(board)[1]).toMatchObject(down('a2', 2));
  });

  test('is refused onto another', () => {
    expect(refusal(() => ready().moveShip(at('a1'), at('c3')))).toMatch(/^overlap/);
  });

  test('can be asked about first', () => {
    expect(['b1', 'c3'].map((to) => ready().isShipMovable(at('a1'), at(to)))).toEqual([true, false]);
  });
});

describe('turning a ship', () => {
  function turned(square, ships, rows = 6) {
    const board = boardWith(defineRules({ rows, cols: 6, fleet: ships.map((ship) => ship.length) }), ships);
    board.turnShip(at(square));
    return shipsOn(board)[0];
  }

  test('swings it about the square that is given', () => {
    expect(turned('b2', [across('b2', 4)])).toMatchObject(down('b2', 4));
    expect(turned('c3', [down('c2', 4)])).toMatchObject(across('b3', 4));
  });

  test('slides it back from over an edge', () => {
    expect(turned('b6', [across('b6', 4)])).toMatchObject(down('b3', 4));
  });

  test('nudges it clear of another ship', () => {
    expect(turned('b2', [across('b2', 4), across('a4', 2)])).toMatchObject(down('c2', 4));
  });

  test('nudges it as far as the side of where it lay', () => {
    expect(turned('a1', [across('a1', 2), across('a2', 2)], 2)).toMatchObject(down('c1', 2));
  });

  test('is refused if it would have to leap further', () => {
    expect(refusal(() => turned('a1', [across('a1', 2), across('a2', 3)], 2))).toBe(
      'cannot-fit: There is no room to turn that ship.',
    );
  });
});

describe('removing a ship', () => {
  test('takes it off the board', () => {
    const board = ready();
    board.removeShip(at('b1'));
    expect(namesOf(shipsOn(board))).toEqual(['Destroyer']);
  });

  test('leaves it to be placed again', () => {
    const board = ready();
    board.removeShip(at('e4'));
    expect(namesOf(board.unplacedShips())).toEqual(['Destroyer']);
  });
});

describe('a shot', () => {
  test('at open water misses', () => {
    expect(ready().receiveAttack(at('a4'))).toStrictEqual({ at: at('a4'), result: 'miss' });
  });

  test('at a ship hits, and does not say which', () => {
    expect(ready().receiveAttack(at('e3'))).toStrictEqual({ at: at('e3'), result: 'hit' });
  });

  test("at a ship's last square sinks it, and shows it", () => {
    const ship = { ...down('e3', 2), name: 'Destroyer' };
    expect(ready('e3').receiveAttack(at('e4'))).toStrictEqual({ at: at('e4'), result: 'sunk', ship });
  });

  test('is remembered, whether it hit or missed', () => {
    const board = ready('a2 a1');
    expect(['a2', 'a1', 'b1'].map((label) => board.isHit(at(label)))).toEqual([true, true, false]);
  });

  test('is refused on the same square again', () => {
    expect(refusal(() => ready('a1 a1'))).toBe('already-fired: A1 has already been fired at.');
  });

  test.each(['f1', 'a5'])('is refused off the grid, at %s', (square) => {
    expect(refusal(() => ready(square))).toBe(
      'off-grid: That square is off the grid, which runs from A1 to E4.',
    );
  });

  test.each([
    ['placeShip', across('a3', 2)],
    ['placeShips'],
    ['moveShip', at('a1'), at('a2')],
    ['turnShip', at('a1')],
    ['removeShip', at('a1')],
  ])('locks the layout against %s', (command, ...given) => {
    const board = boardWith(small, [across('a1', 3)], 'a1');
    expect(refusal(() => board[command](...given))).toBe(
      'layout-locked: Ships cannot be placed or moved once the shooting has begun.',
    );
  });
});

describe('where hits name the ship', () => {
  const named = (shots) =>
    boardWith(
      { rows: 5, cols: 5, fleet: [3, 2], hitsNameShip: true },
      [down('c2', 3), across('a1', 2)],
      shots,
    );

  test('a hit says which ship it struck, but not where that lies', () => {
    expect(named().receiveAttack(at('c3'))).toEqual({
      at: at('c3'),
      result: 'hit',
      struck: { name: 'Cruiser', length: 3 },
    });
  });

  test('a miss names nothing', () => {
    expect(named().receiveAttack(at('e5'))).toEqual({ at: at('e5'), result: 'miss' });
  });
});

describe('a volley', () => {
  const rules = { rows: 5, cols: 5, fleet: [2], shotsPerTurn: 3, volleys: true };
  const target = () => boardWith(rules, [across('a1', 2)]);

  test('lands in the order it was called, even past the last sinking', () => {
    expect(
      target()
        .receiveVolley(squares('b1 a1 c3'))
        .map((shot) => shot.result),
    ).toEqual(['hit', 'sunk', 'miss']);
  });

  test('is numbered from 0, and a lone shot is a volley of one', () => {
    const board = target();
    board.receiveVolley(squares('c3 c4'));
    board.receiveAttack(at('c5'));
    expect(board.opponentView().shots.map((shot) => shot.volley)).toEqual([0, 0, 1]);
  });

  test('is heard of once', () => {
    const [board, listener] = [target(), jest.fn()];
    board.subscribe(listener);
    board.receiveVolley(squares('c3 c4 c5'));
    expect(listener).toHaveBeenCalledTimes(1);
  });

  test.each([
    ['a1 a1', 'already-fired'],
    ['a1 f1', 'off-grid'],
    ['', 'invalid-input'],
  ])('of "%s" is refused whole', (labels, code) => {
    const board = target();
    expect(refusal(() => board.receiveVolley(squares(labels)))).toMatch(code);
    expect(board.opponentView().shots).toEqual([]);
  });

  test('stays one volley in a copy and in a save', () => {
    const board = target();
    for (const labels of ['c3 c4', 'a1', 'e1 e2 e3']) board.receiveVolley(squares(labels));
    expect(board.clone().ownerView()).toEqual(board.ownerView());
    expect(Gameboard.restore(throughJson(board.save())).ownerView()).toEqual(board.ownerView());
    expect(refusal(() => Gameboard.restore({ ...board.save(), volleys: [2, 1] }))).toMatch('damaged');
  });
});

describe('an island', () => {
  const rules = defineRules({ rows: 3, cols: 4, fleet: [2], islands: squares('b2 c2') });

  test('bears no ship, though one may touch it', () => {
    expect(refusal(() => boardWith(rules, [down('b1', 2)]))).toBe('on-land: The Destroyer would be on land.');
    expect(boardWith({ ...rules, shipsMayTouch: false }, [across('b1', 2)]).unplacedShips()).toEqual([]);
  });

  test('cannot be fired at, and is no untried square', () => {
    const board = boardWith(rules, [across('a1', 2)]);
    expect(refusal(() => board.receiveAttack(at('b2')))).toBe('on-land: B2 is land.');
    expect(untriedSquares(board.opponentView()).map(label).join(' ')).toBe('a1 b1 c1 d1 a2 d2 a3 b3 c3 d3');
  });

  test('is drawn on the board', () => {
    expect(boardWith(rules, []).toString().split('\n')[2]).toBe(' 2  .  ^  ^  .');
  });

  test('is kept clear of by a random layout, however tight', () =>
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), (seed, shipsMayTouch) => {
        const fleet = shipsMayTouch ? [4, 4, 1, 1] : [4, 4];
        const { ships } = randomBoard(seed, defineRules({ ...rules, fleet, shipsMayTouch })).ownerView();
        expect(ships.flatMap(cells).map(label)).not.toEqual(expect.arrayContaining(['b2']));
        expect(ships.flatMap(cells).map(label)).not.toEqual(expect.arrayContaining(['c2']));
      }),
    ));

  test('can leave a fleet no room', () => {
    expect(refusal(() => randomBoard(1, defineRules({ ...rules, fleet: [4, 4, 4] })))).toBe(
      'cannot-fit: This fleet cannot fit among the islands.',
    );
  });
});

describe('weapons', () => {
  const weapons = { sonar: 1, torpedo: 1, barrage: 1 };
  const rules = defineRules({ rows: 5, cols: 5, fleet: [3, 1], islands: [at('d5')], weapons });
  /** A Cruiser on C2 to C4, a Patrol boat on E5, and land on D5. */
  const armed = (shots = '') => boardWith(rules, [down('c2', 3), across('e5', 1)], shots);
  const told = ({ shots }) => shots.map((shot) => `${label(shot.at)} ${shot.result}`).join(', ');
  const marked = (board, finding) =>
    squaresOf(board.opponentView()).flatMap((square) => (square.sonar === finding ? label(square.at) : []));

  test('sonar says whether a ship is near, and fires nothing', () => {
    const board = armed();
    expect(board.receiveMove(sonar('b1'))).toEqual({ shots: [], contact: true });
    expect(board.receiveMove(sonar('a5'))).toEqual({ shots: [], contact: false });
    expect(board.opponentView().pings).toEqual([
      { at: at('b1'), contact: true },
      { at: at('a5'), contact: false },
    ]);
  });

  test('sonar hears only the squares that have not been fired at', () => {
    expect(armed('c2').receiveMove(sonar('b1')).contact).toBe(false);
  });

  test('water that the sonar found empty can still be fired at', () => {
    const board = armed();
    board.receiveMove(sonar('a5'));
    expect(marked(board, 'empty')).toEqual(['a4', 'b4', 'a5', 'b5']);
    expect(board.receiveAttack(at('a5')).result).toBe('miss');
  });

  test('a contact stays until one of its squares is hit', () => {
    const board = armed('c3');
    board.receiveMove(sonar('b2'));
    board.receiveMove(sonar('a2'));
    board.receiveAttack(at('c4'));
    expect(marked(board, 'contact')).toEqual(['c1', 'c2']);
    board.receiveAttack(at('c2'));
    expect(marked(board, 'contact')).toEqual([]);
  });

  test('a torpedo runs in from the edge until its first hit', () => {
    expect(told(armed().receiveMove(torpedo('a3', 'right')))).toBe('a3 miss, b3 miss, c3 hit');
  });

  test('a torpedo passes over squares that have been fired at', () => {
    expect(told(armed('c2 c3').receiveMove(torpedo('c1', 'down')))).toBe('c1 miss, c4 sunk');
  });

  test('a torpedo stops at land, or at the far edge', () => {
    expect(told(armed().receiveMove(torpedo('a5', 'right')))).toBe('a5 miss, b5 miss, c5 miss');
    expect(armed().receiveMove(torpedo('e1', 'left')).shots).toHaveLength(5);
  });

  test.each([
    [torpedo('b3', 'right'), 'invalid-input: A torpedo enters at an edge square, heading inwards.'],
    [torpedo('a3', 'left'), 'invalid-input: A torpedo enters at an edge square, heading inwards.'],
    [torpedo('a3'), "invalid-input: A torpedo's heading is 'up', 'down', 'left' or 'right', not undefined."],
    [torpedo('d5', 'up'), 'no-reach: That would reach no square that is still untried.'],
    [sonar('f1'), 'off-grid: That square is off the grid, which runs from A1 to E5.'],
    [{ ...at('a1'), weapon: 'mine' }, 'no-weapon: These rules have no such weapon.'],
  ])('%j is refused, and changes nothing', (move, problem) => {
    const board = armed();
    const before = board.opponentView();
    expect([refusal(() => board.receiveMove(move)), board.opponentView()]).toEqual([problem, before]);
  });

  test('a barrage fires at every untried square round its own, which may be land', () => {
    expect(told(armed('e4').receiveMove(barrage('d5')))).toBe('c4 hit, d4 miss, c5 miss, e5 sunk');
  });

  test('the reach of a move can be asked before it is made', () => {
    expect(armed('a1').reachOf(barrage('a1')).map(label)).toEqual(['b1', 'a2', 'b2']);
    expect(armed().reachOf(torpedo('a3', 'right'))).toHaveLength(5);
  });

  test('whatever takes only squares refuses a weapon', () => {
    expect(refusal(() => armed().receiveAttack(barrage('a1')))).toMatch(/^invalid-input: .*weapon/);
  });

  test('are saved, copied and cleared with the board', () => {
    const board = armed('a1');
    for (const move of [sonar('b2'), torpedo('a3', 'right'), barrage('e5')]) board.receiveMove(move);
    for (const copy of [board.clone(), Gameboard.restore(throughJson(board.save()))])
      expect(copy.ownerView()).toEqual(board.ownerView());
    board.clear();
    expect(board.opponentView()).toEqual(new Gameboard(rules).opponentView());
  });

  test('a sonar locks the layout', () => {
    const board = armed();
    board.receiveMove(sonar('a1'));
    expect(refusal(() => board.removeShip(at('e5')))).toMatch(/^layout-locked/);
  });

  test('tell nothing but their answers: two fleets that have answered alike give equal views', () => {
    const boards = [armed(), boardWith(rules, [across('a2', 3), across('e1', 1)])];
    for (const board of boards) for (const move of [sonar('b1'), barrage('a5')]) board.receiveMove(move);
    expect(boards[0].opponentView()).toEqual(boards[1].opponentView());
  });
});

describe('the game', () => {
  test('goes on while a ship is afloat', () => {
    expect(ready('a1 b1 c1 e3').isGameOver()).toBe(false);
  });

  test('is over when every ship is sunk', () => {
    expect(ready('a1 b1 c1 e3 e4').isGameOver()).toBe(true);
  });

  test('begins again after clear', () => {
    const board = ready('a1');
    board.clear();
    expect(board.ownerView()).toMatchObject({ ships: [], shots: [] });
    expect(board.isShipPlaceable(across('a1', 3))).toBe(true);
  });
});

describe('the opponent', () => {
  test('sees the shots and which ships are afloat, and nothing more', () => {
    expect(ready('a1').opponentView()).toStrictEqual({
      kind: 'opponent',
      rules: small,
      shots: [{ at: at('a1'), result: 'hit' }],
      afloat: small.fleet,
    });
  });

  test('sees a sunk ship struck off', () => {
    expect(namesOf(ready('e3 e4').opponentView().afloat)).toEqual(['Cruiser']);
  });

  test('cannot tell apart two fleets that have answered alike', () => {
    const other = boardWith(small, [down('a1', 3), across('c4', 2)], 'a1 d2');
    expect(other.opponentView()).toEqual(ready('a1 d2').opponentView());
  });
});

describe('saving', () => {
  const restored = (board) => Gameboard.restore(throughJson(board.save()));
  const restoring = (change) => refusal(() => Gameboard.restore({ ...ready('a1').save(), ...change }));

  test('gives plain data with a version', () => {
    expect(ready('a1').save()).toEqual({
      version: 1,
      rules: small,
      ships: shipsOn(ready()),
      shots: [at('a1')],
    });
  });

  test('a restored board has the same ships and shots', () => {
    expect(restored(ready('a1 e3 e4')).ownerView()).toEqual(ready('a1 e3 e4').ownerView());
  });

  test('a restored board remembers its damage', () => {
    expect(restored(ready('e3')).receiveAttack(at('e4')).result).toBe('sunk');
  });

  test('a half-placed fleet is restored half placed', () => {
    expect(namesOf(restored(boardWith(small, [down('e3', 2)])).unplacedShips())).toEqual(['Cruiser']);
  });

  test('a record that breaks a rule is refused', () => {
    expect(restoring({ ships: [across('a1', 3), down('a1', 2)] })).toMatch(/^overlap/);
    expect(restoring({ shots: [at('a1'), at('a1')] })).toMatch(/^already-fired/);
  });

  test('a record from a newer version is refused as such', () => {
    expect(restoring({ version: 2 })).toBe(
      'invalid-input: This record comes from a newer version of Battleships.',
    );
  });

  test.each([
    [{ version: undefined }, /^invalid-input: This is not a record of a board/],
    [{ ships: undefined }, /^invalid-input: The record is damaged: its ships/],
    [{ shots: 'A1' }, /^invalid-input: The record is damaged: its shots/],
    [{ rules: null }, /^invalid-rules/],
    [{ ships: [null] }, /^invalid-placement/],
    [{ shots: ['A1'] }, /^invalid-coord/],
  ])('a damaged record is refused: %j', (change, error) => {
    expect(restoring(change)).toMatch(error);
  });
});

describe('copies and pictures', () => {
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
});

describe('subscribers', () => {
  test('hear of each change once, until they leave', () => {
    const board = new Gameboard(small);
    const listener = jest.fn();
    const leave = board.subscribe(listener);
    board.placeShip(across('a1', 3));
    board.moveShip(at('a1'), at('a2'));
    board.turnShip(at('a2'));
    board.removeShip(at('a2'));
    board.placeShips();
    board.receiveAttack(at('a1'));
    refusal(() => board.receiveAttack(at('a1')));
    board.clear();
    leave();
    board.placeShips();
    expect(listener).toHaveBeenCalledTimes(7);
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

describe('properties', () => {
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
      { numRuns: cases(2000) },
    );
  });

  const square = fc.record({ row: fc.integer({ min: -1, max: 4 }), col: fc.integer({ min: -1, max: 5 }) });
  const commands = fc.array(
    fc.tuple(
      fc.constantFrom('moveShip', 'turnShip', 'turnShip', 'removeShip', 'receiveAttack'),
      square,
      square,
    ),
  );

  test('a refused command changes nothing, and whatever is accepted can be saved and restored', () => {
    fc.assert(
      fc.property(fc.constantFrom(small, apart), fc.nat(), commands, (rules, seed, script) => {
        const board = randomBoard(seed, rules);
        for (const [command, ...given] of script) {
          const before = board.ownerView();
          const wasAccepted = refusal(() => board[command](...given)) === 'accepted';
          expect(board.ownerView() !== before).toBe(wasAccepted);
        }
        expect(Gameboard.restore(throughJson(board.save())).ownerView()).toEqual(board.ownerView());
      }),
      { numRuns: cases(300) },
    );
  });

  test('junk in a record gives a board or our own error', () => {
    const record = ready('a1').save();
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(record)), fc.jsonValue(), (key, junk) => {
        for (const damaged of [junk, { ...record, [key]: junk }])
          expect(refusal(() => Gameboard.restore(damaged))).not.toMatch(/^undefined/);
      }),
    );
  });
});

describe('edge cases', () => {
  test.each([
    ['placeShip', [{ ...down('a4', 2), at: { row: -1, col: 4 } }], /^off-grid/],
    [
      'placeShip',
      [{ ...across('a3', 2), name: 'Tug' }],
      /^no-such-ship: No Tug of length 2 is left to place.$/,
    ],
    ['moveShip', [at('a4'), at('a3')], /^no-such-ship: There is no ship on A4.$/],
    ['turnShip', [at('a4')], /^no-such-ship: There is no ship on A4.$/],
    ['removeShip', [at('a4')], /^no-such-ship: There is no ship on A4.$/],
    ['moveShip', [null, at('a3')], /^invalid-coord/],
    ['moveShip', [at('a1'), 'a3'], /^invalid-coord/],
    ['receiveAttack', [{ row: 1, col: -1 }], /^off-grid/],
    ['receiveAttack', [{ row: '1', col: 1 }], /^invalid-coord/],
  ])('%s refuses %j', (command, given, error) => {
    expect(refusal(() => boardWith(small, [across('a1', 3)])[command](...given))).toMatch(error);
  });

  test('an overlap is called one, even where ships keep apart', () => {
    expect(refusal(() => boardWith(apart, [across('a1', 3), down('c1', 2)]))).toMatch(/^overlap/);
  });

  test('a square off the grid has not been fired at', () => {
    expect(ready('a2').isHit(at('f1'))).toBe(false);
  });

  test('a lone board still takes shots once its fleet is gone', () => {
    expect(ready('a1 b1 c1 e3 e4').receiveAttack(at('a4')).result).toBe('miss');
  });

  test('views are frozen, and the same object until something changes', () => {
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
