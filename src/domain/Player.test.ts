import { inspect } from 'node:util';
import { Gameboard, Player, RULES, defineRules } from './index.js';
import { across, at, boardWith, down, label, randomBoard, refusal } from './testing.js';

const small = defineRules({ rows: 5, cols: 5, fleet: [3, 1] });
const fleet = [down('c2', 3), across('e5', 1)];

function battle(rules = small, options = {}) {
  const boards = [boardWith(rules, fleet), boardWith(rules, fleet)];
  const ann = new Player({ name: 'Ann', board: boards[0], ...options });
  const bob = new Player({ name: 'Bob', board: boards[1] });
  Player.pair(ann, bob);
  return { ann, bob, boards };
}
const again = () => battle(defineRules({ ...small, turns: 'again-on-hit' }));
const fire = (player, labels) => labels.split(' ').forEach((text) => player.attack(at(text)));

describe('before the battle', () => {
  test('a player follows its board, and cannot fire', () => {
    const board = new Gameboard(small);
    const ann = new Player({ name: 'Ann', board });
    const listener = jest.fn();
    const leave = ann.subscribe(listener);
    expect(ann.getSnapshot()).toMatchObject({
      phase: 'setup',
      isMyTurn: false,
      winner: null,
      revealed: null,
    });
    expect(ann.getSnapshot().enemy).toEqual(new Gameboard(small).opponentView());
    board.placeShips();
    expect(listener).toHaveBeenCalledTimes(1);
    expect(ann.getSnapshot().own).toBe(board.ownerView());
    expect(ann.log).toEqual([]);
    expect(refusal(() => ann.attack(at('a1')))).toBe('not-started: The battle has not started.');
    expect(refusal(() => ann.shootTheEnemy())).toMatch(/^not-started/);
    leave();
    board.clear();
    expect(listener).toHaveBeenCalledTimes(1);
  });

  const player = (name, board = boardWith(small, fleet)) => new Player({ name, board });

  test.each([
    [() => player('Bob', boardWith(small, [fleet[0]])), 'fleet-incomplete: Bob has not placed every ship.'],
    [() => player('Bob', randomBoard(1)), 'cannot-pair: Both boards must have the same rules.'],
    [
      () => player('Bob', boardWith(small, fleet, 'a1')),
      "cannot-pair: Bob's board has already been in play.",
    ],
    [() => battle().bob, "cannot-pair: Bob's board has already been in play."],
    [(board) => player('Bob', board), 'cannot-pair: Each player needs a board of their own.'],
  ])('a refused pairing locks nothing (%#)', (other, error) => {
    const board = boardWith(small, fleet);
    const ann = player('Ann', board);
    expect(refusal(() => Player.pair(ann, other(board)))).toBe(error);
    expect(refusal(() => Player.pair(other(board), ann))).toBe(error);
    expect(ann.getSnapshot().phase).toBe('setup');
    expect(board.isShipMovable(at('e5'), at('a1'))).toBe(true);
  });

  test('pairing tells both players, and locks both boards', () => {
    const boards = [boardWith(small, fleet), boardWith(small, fleet)];
    const [ann, bob] = boards.map((board) => player('Someone', board));
    const phases = [];
    ann.subscribe(() => phases.push(bob.getSnapshot().phase));
    bob.subscribe(() => phases.push(ann.getSnapshot().phase));
    expect(ann.getSnapshot().phase).toBe('setup');
    Player.pair(ann, bob);
    expect(phases).toEqual(['battle', 'battle']);
    for (const board of boards) {
      expect(refusal(() => board.moveShip(at('e5'), at('a1')))).toMatch(/^layout-locked/);
      expect(refusal(() => board.clear())).toMatch(/^in-battle: This board is in a battle/);
      expect(refusal(() => board.receiveAttack(at('a1')))).toMatch(/^in-battle/);
      expect(board.clone().receiveAttack(at('a1')).result).toBe('miss');
    }
  });
});

describe('turns', () => {
  test('the first player begins, and turns alternate even after a hit', () => {
    const { ann, bob } = battle();
    expect(refusal(() => bob.attack(at('a1')))).toBe("out-of-turn: It is Ann's turn.");
    expect(ann.attack(at('c2'))).toEqual({ at: at('c2'), result: 'hit' });
    expect([ann.getSnapshot().isMyTurn, bob.getSnapshot().isMyTurn]).toEqual([false, true]);
    expect(refusal(() => ann.shootTheEnemy())).toMatch(/^out-of-turn/);
  });

  test('again-on-hit keeps the turn through hits and sinkings, until a miss', () => {
    const { ann, bob } = again();
    fire(ann, 'c2 e5 a1');
    fire(bob, 'a1');
    expect(bob.log.map(({ by, shot }) => `${by} ${label(shot.at)}`)).toEqual([
      'enemy c2',
      'enemy e5',
      'enemy a1',
      'me a1',
    ]);
    expect(ann.getSnapshot().isMyTurn).toBe(true);
  });

  test.each([at('c2'), at('f1'), null])('a shot at %j costs no turn and tells nobody', (target) => {
    const { ann, bob } = again();
    fire(ann, 'c2');
    const before = [ann.getSnapshot(), bob.getSnapshot()];
    const listener = jest.fn();
    ann.subscribe(listener);
    expect(refusal(() => ann.attack(target))).not.toBe('accepted');
    expect(ann.getSnapshot()).toBe(before[0]);
    expect(bob.getSnapshot()).toBe(before[1]);
    expect(listener).not.toHaveBeenCalled();
  });

  test('sinking the last ship wins, reveals both fleets and ends the shooting', () => {
    const { ann, bob, boards } = again();
    fire(ann, 'c2 c3 c4');
    expect(ann.getSnapshot()).toMatchObject({ phase: 'battle', winner: null, revealed: null });
    fire(ann, 'e5');
    expect(ann.getSnapshot()).toMatchObject({ phase: 'over', winner: 'me', isMyTurn: false });
    expect(bob.getSnapshot()).toMatchObject({ phase: 'over', winner: 'enemy', isMyTurn: false });
    expect(bob.getSnapshot().revealed).toBe(boards[0].ownerView());
    for (const player of [ann, bob]) {
      expect(refusal(() => player.attack(at('a1')))).toBe('game-over: The battle is over.');
    }
    expect(Object.isFrozen(ann.getSnapshot())).toBe(true);
  });

  test('every listener is told once, when both players are consistent', () => {
    const { ann, bob, boards } = battle();
    const seen = [];
    const look = () =>
      seen.push([ann.getSnapshot().isMyTurn, bob.getSnapshot().own.shots.length, bob.log.length]);
    for (const subject of [ann, bob, boards[1]]) subject.subscribe(look);
    ann.attack(at('a1'));
    expect(seen).toEqual(Array(3).fill([false, 1, 1]));
  });

  test('a listener may answer a shot at once', () => {
    const { ann, bob } = battle();
    bob.subscribe(() => bob.getSnapshot().isMyTurn && bob.shootTheEnemy());
    fire(ann, 'a1 a2');
    expect(ann.log.map((entry) => entry.by)).toEqual(['me', 'enemy', 'me', 'enemy']);
  });
});

describe('the computer', () => {
  test('foundShips is right whoever chose the shots', () => {
    const { ann } = again();
    const neighbors = (marks, tried) => marks.map((mark) => ({ mark, tried: tried.includes(mark) }));
    fire(ann, 'c3');
    expect(ann.foundShips).toEqual([
      { coordinates: ['c3'], shipSunk: false, neighbors: neighbors(['c2', 'c4', 'b3', 'd3'], []) },
    ]);
    expect(label(ann.shootTheEnemy().at)).toBe('c2');
    expect(ann.foundShips).toEqual([
      { coordinates: ['c3', 'c2'], shipSunk: false, neighbors: neighbors(['c2', 'c4', 'c1'], ['c2']) },
    ]);
    expect(ann.shootTheEnemy().result).toBe('sunk');
    expect(ann.foundShips).toEqual([
      {
        coordinates: ['c3', 'c2', 'c4'],
        shipSunk: true,
        neighbors: neighbors(['c2', 'c4', 'c1'], ['c2', 'c4']),
      },
    ]);
  });

  test('a strategy is given the opponent view and random numbers, and nothing else', () => {
    const strategy = jest.fn(() => at('b2'));
    const { ann, boards } = battle(small, { strategy });
    const view = boards[1].opponentView();
    expect(ann.shootTheEnemy().at).toEqual(at('b2'));
    expect(strategy.mock.calls).toEqual([[view, expect.any(Function)]]);
  });

  function duel(rules, seed, secondFleet = 2) {
    const players = [1, secondFleet].map(
      (fleetSeed) => new Player({ name: 'Computer', board: randomBoard(fleetSeed, rules), seed }),
    );
    Player.pair(...players);
    const mover = () => players.find((player) => player.getSnapshot().isMyTurn);
    const finish = () => {
      while (mover()) mover().shootTheEnemy();
      return players[0].log;
    };
    return { players, mover, finish };
  }

  test.each(Object.keys(RULES))('a %s game resumed halfway goes on as it would have', (name) => {
    const whole = duel(RULES[name], 5).finish();
    const resumed = duel(RULES[name], 5);
    for (const { shot } of whole.slice(0, whole.length / 2)) resumed.mover().attack(shot.at);
    expect(resumed.finish()).toEqual(whole);
    expect(duel(RULES[name], 6).finish()).not.toEqual(whole);
  });

  test('players with no seed differ', () => {
    expect(duel(RULES.classic).finish()).not.toEqual(duel(RULES.classic).finish());
  });

  test('it fires alike at two fleets for as long as they answer alike', () => {
    for (let seed = 0; seed < 30; seed++) {
      const [a, b] = [2, 3].map((fleetSeed) =>
        duel(RULES.classic, seed, fleetSeed)
          .finish()
          .filter((entry) => entry.by === 'me')
          .map((entry) => entry.shot),
      );
      const parting = a.findIndex((shot, i) => JSON.stringify(shot) !== JSON.stringify(b[i]));
      expect(a[parting].at).toEqual(b[parting].at);
    }
  });

  test('a player in battle gives the hidden fleet away to no inspection', () => {
    const [a, b] = [2, 3].map((fleetSeed) => duel(RULES.classic, 1, fleetSeed).players[0]);
    expect(inspect(a, { depth: 9 })).toBe(inspect(b, { depth: 9 }));
    expect(a.getSnapshot()).toEqual(b.getSnapshot());
  });
});
