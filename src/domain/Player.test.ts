// The rules of a battle, simplest first. Properties and edge cases come last.
import { inspect } from 'node:util';
import fc from 'fast-check';
import { Gameboard } from './Gameboard.js';
import { Player } from './Player.js';
import { restoreOneSided } from './records/restoreOneSided.js';
import { defineRules } from './rules/rules.js';
import { RULES, VARIANTS } from './rules/ruleSets.js';
import {
  across,
  at,
  barrage,
  boardWith,
  cases,
  down,
  label,
  randomBoard,
  refusal,
  sonar,
  squares,
  throughJson,
  torpedo,
} from './support/testing.js';
import { untriedSquares } from './views/views.js';

const small = defineRules({ rows: 5, cols: 5, fleet: [3, 1] });
const againOnHit = defineRules({ ...small, turns: 'again-on-hit' });
/** Both sides have a Cruiser on C2 to C4, and a Patrol boat on E5. */
const fleet = [down('c2', 3), across('e5', 1)];
const player = (name, board = boardWith(small, fleet)) => new Player({ name, board });

/** Ann, who begins, against Bob, after these shots, each fired by whoever had the turn. */
function battle(shots = '', rules = small, options = {}) {
  const boards = [boardWith(rules, fleet), boardWith(rules, fleet)];
  const ann = new Player({ name: 'Ann', board: boards[0], ...options });
  const bob = player('Bob', boards[1]);
  Player.pair(ann, bob);
  for (const square of shots.split(' ').filter(Boolean)) (ann.isMyTurn ? ann : bob).attack(at(square));
  return { ann, bob, boards };
}
const ANN_WINS = 'c2 a1 c3 a2 c4 a3 e5';

describe('before the battle', () => {
  test('a player is setting up', () => {
    expect(player('Ann').getSnapshot()).toMatchObject({
      phase: 'setup',
      isMyTurn: false,
      winner: null,
      resigned: null,
      revealed: null,
      log: [],
    });
  });

  test('a player sees their own ships', () => {
    expect(player('Ann').getSnapshot().own.ships).toMatchObject(fleet);
  });

  test('the enemy waters are untouched', () => {
    expect(player('Ann').getSnapshot().enemy).toEqual(new Gameboard(small).opponentView());
  });

  test.each(['attack', 'shootTheEnemy', 'resign'])('%s is refused', (command) => {
    expect(refusal(() => player('Ann')[command](at('a1')))).toBe('not-started: The battle has not started.');
  });
});

describe('pairing', () => {
  test('starts the battle for both', () => {
    const { ann, bob } = battle();
    expect([ann.getSnapshot().phase, bob.getSnapshot().phase]).toEqual(['battle', 'battle']);
  });

  test('locks both layouts', () => {
    for (const board of battle().boards)
      expect(refusal(() => board.moveShip(at('e5'), at('a1')))).toMatch(/^layout-locked/);
  });

  test.each(['receiveAttack', 'clear'])('leaves the boards to the players: %s is refused', (command) => {
    for (const board of battle().boards)
      expect(refusal(() => board[command](at('a1')))).toMatch(/^in-battle: This board is in a battle/);
  });

  test.each([
    [
      'a whole fleet',
      () => player('Bob', boardWith(small, [fleet[0]])),
      'fleet-incomplete: Bob has not placed every ship.',
    ],
    [
      'the same rules',
      () => player('Bob', randomBoard(1)),
      'cannot-pair: Both boards must have the same rules.',
    ],
    ['a board each', (board) => player('Bob', board), 'cannot-pair: Each player needs a board of their own.'],
    [
      'a board with no shots on it',
      () => player('Bob', boardWith(small, fleet, 'a1')),
      "cannot-pair: Bob's board has already been in play.",
    ],
    ['a player in no other battle', () => battle().bob, "cannot-pair: Bob's board has already been in play."],
  ])('needs %s, or locks nothing', (_, other, error) => {
    const board = boardWith(small, fleet);
    const ann = player('Ann', board);
    expect(refusal(() => Player.pair(ann, other(board)))).toBe(error);
    expect(refusal(() => Player.pair(other(board), ann))).toBe(error);
    expect(ann.getSnapshot().phase).toBe('setup');
    expect(board.isShipMovable(at('e5'), at('a1'))).toBe(true);
  });
});

describe('turns', () => {
  const whoseTurn = ({ ann, bob }) =>
    [ann, bob].filter((side) => side.getSnapshot().isMyTurn).map((side) => side.name);

  test('the first player begins', () => {
    expect(whoseTurn(battle())).toEqual(['Ann']);
  });

  test('the other cannot fire yet', () => {
    expect(refusal(() => battle().bob.attack(at('a1')))).toBe("out-of-turn: It is Ann's turn.");
  });

  test('a shot is answered', () => {
    expect(battle().ann.attack(at('c2'))).toEqual({ at: at('c2'), result: 'hit' });
  });

  test("a shot lands on the enemy's board", () => {
    const { boards } = battle('c2');
    expect(boards.map((board) => board.isHit(at('c2')))).toEqual([false, true]);
  });

  test('a miss passes the turn', () => {
    expect(whoseTurn(battle('a1'))).toEqual(['Bob']);
  });

  test('a hit passes the turn too', () => {
    expect(whoseTurn(battle('c2'))).toEqual(['Bob']);
  });

  test('under again-on-hit, hits and sinkings keep the turn', () => {
    expect(whoseTurn(battle('c2 e5', againOnHit))).toEqual(['Ann']);
  });

  test('under again-on-hit, a miss still passes it', () => {
    expect(whoseTurn(battle('c2 a1', againOnHit))).toEqual(['Bob']);
  });

  test("the log has both sides' shots in order", () => {
    const { bob } = battle('c2 a1 b1');
    expect(bob.log.map(({ by, shot }) => `${by} ${label(shot.at)}`)).toEqual([
      'enemy c2',
      'me a1',
      'enemy b1',
    ]);
    expect(bob.getSnapshot().log).toEqual(bob.log);
  });
});

describe('several shots a turn', () => {
  const three = defineRules({ ...small, shotsPerTurn: 3 });
  const afloat = defineRules({ ...small, shotsPerTurn: 'afloat' });
  const shotsLeft = ({ ann, bob }) => [ann.shotsLeft, bob.shotsLeft];

  test('an ordinary turn has one shot, and out of turn there is none', () => {
    expect(shotsLeft(battle())).toEqual([1, 0]);
  });

  test('each shot is answered before the next', () => {
    expect(shotsLeft(battle('a1', three))).toEqual([2, 0]);
  });

  test('the turn passes with its last shot', () => {
    expect(shotsLeft(battle('a1 c2 a3', three))).toEqual([0, 3]);
  });

  test('"afloat" gives a shot for each of your own ships afloat', () => {
    expect(shotsLeft(battle('', afloat))).toEqual([2, 0]);
    expect(shotsLeft(battle('e5 a1', afloat))).toEqual([0, 1]);
  });

  test('there are never more shots than untried squares', () => {
    expect(shotsLeft(battle('', defineRules({ ...small, shotsPerTurn: 30 })))).toEqual([25, 0]);
  });

  test('the last sinking ends the turn and the battle', () => {
    expect(shotsLeft(battle('c2 c3 c4 a1 a2 a3 e5', three))).toEqual([0, 0]);
  });

  test('fire takes one square at a time', () => {
    expect(refusal(() => battle('', three).ann.fire(squares('a1 a2 a3')))).toBe(
      'invalid-input: Fire at 1 square, not 3.',
    );
  });
});

describe('volleys', () => {
  const salvo = defineRules({ ...small, shotsPerTurn: 'afloat', volleys: true });

  test('the whole turn is fired at once', () => {
    const { ann, bob } = battle('', salvo);
    expect(ann.fire(squares('c2 a1')).map((shot) => shot.result)).toEqual(['hit', 'miss']);
    expect(bob.isMyTurn).toBe(true);
  });

  test.each(['a1', 'a1 a2 a3', 'a1 a1'])(
    '"%s" is not two different squares, and changes nothing',
    (labels) => {
      const { ann } = battle('', salvo);
      const before = ann.getSnapshot();
      expect(refusal(() => ann.fire(squares(labels)))).not.toBe('accepted');
      expect(ann.getSnapshot()).toBe(before);
    },
  );

  test('attack is a volley of one', () => {
    const { ann, bob } = battle('', salvo);
    expect(refusal(() => ann.attack(at('a1')))).toBe('invalid-input: Fire at 2 squares, not 1.');
    ann.fire(squares('e5 a1'));
    expect(bob.attack(at('a1'))).toEqual({ at: at('a1'), result: 'miss', volley: 0 });
  });

  test('both sides hear of a volley once', () => {
    const { ann, bob } = battle('', salvo);
    const listener = jest.fn();
    for (const side of [ann, bob]) side.subscribe(listener);
    ann.fire(squares('a1 a2'));
    expect(listener).toHaveBeenCalledTimes(2);
  });

  test('a strategy is asked once a square, and sees what it has called but no answer', () => {
    const seen = [];
    const strategy = (view) => (
      seen.push([view.shots.length, view.pending.map(label)]),
      untriedSquares(view)[0]
    );
    expect(label(battle('', salvo, { strategy }).ann.shootTheEnemy().at)).toBe('b1');
    expect(seen).toEqual([
      [0, []],
      [0, ['a1']],
    ]);
  });

  test('a strategy that knows nothing of volleys is asked again, with its calls shown as misses', () => {
    const strategy = ({ shots }) => ({ row: 0, col: shots.length });
    const { ann } = battle('', salvo, { strategy });
    ann.shootTheEnemy();
    expect(ann.log.map(({ shot }) => label(shot.at))).toEqual(['a1', 'b1']);
  });

  test('a record that stops in mid-volley is refused', () => {
    const { ann, bob } = battle('', salvo);
    expect(refusal(() => Player.restore({ ...Player.save(ann, bob), shots: squares('a1') }))).toMatch(
      'invalid-input',
    );
  });
});

describe('weapons', () => {
  const armed = defineRules({ ...small, weapons: { sonar: 2, torpedo: 3, barrage: 5 } });
  const chargesOf = (side) => side.getSnapshot().charges;

  test('each side begins with three charges, unless the rules say otherwise', () => {
    expect(chargesOf(battle('', armed).ann)).toEqual({ me: 3, enemy: 3 });
    expect(chargesOf(battle('', { ...armed, charges: 0 }).ann)).toEqual({ me: 0, enemy: 0 });
    expect(battle().ann.getSnapshot()).not.toHaveProperty('charges');
  });

  test('a plain shot that misses earns one, and a hit earns none', () => {
    const { ann, bob } = battle('a1 c2', armed);
    expect([chargesOf(ann), chargesOf(bob)]).toEqual([
      { me: 4, enemy: 3 },
      { me: 3, enemy: 4 },
    ]);
  });

  test('nobody holds more than six', () => {
    expect(chargesOf(battle('a1 a1 a2 a2 a3 a3 a4 a4', armed).ann).me).toBe(6);
  });

  test('sonar costs its price, and it is still your turn', () => {
    const { ann } = battle('', armed);
    expect(ann.use(sonar('b2'))).toEqual({ shots: [], contact: true });
    expect([chargesOf(ann).me, ann.isMyTurn]).toEqual([1, true]);
  });

  test.each([torpedo('a1', 'right'), barrage('a5')])(
    'a $weapon ends the turn, and its misses earn nothing',
    (move) => {
      const { ann, bob } = battle('', { ...armed, charges: 5 });
      ann.use(move);
      expect([chargesOf(ann).me, bob.isMyTurn]).toEqual([5 - armed.weapons[move.weapon], true]);
    },
  );

  test('a weapon that costs too much is refused, and so is one that reaches nothing, at no cost', () => {
    const { ann } = battle('a1 a1 a2 a2 b1 b1 b2 b2', { ...armed, charges: 0 });
    expect(refusal(() => ann.use(barrage('c3')))).toBe(
      'no-charges: Not enough charges: that takes 5, and you have 4.',
    );
    expect(refusal(() => ann.use(sonar('a1')))).toMatch(/^no-reach/);
    expect([chargesOf(ann).me, ann.isMyTurn]).toEqual([4, true]);
  });

  test('a move with no weapon is a plain shot, under any rules', () => {
    expect(battle().ann.use(at('c2'))).toEqual({ shots: [{ at: at('c2'), result: 'hit' }] });
    expect(refusal(() => battle().ann.use(sonar('c2')))).toMatch(/^no-weapon/);
  });

  test('attack never fires a weapon as a plain shot, and no weapon is used out of turn', () => {
    const { ann, bob } = battle('', armed);
    expect(refusal(() => ann.attack(sonar('c2')))).toMatch(/^invalid-input/);
    expect(refusal(() => bob.use(sonar('c2')))).toMatch(/^out-of-turn/);
  });

  test('where a hit earns another shot, a weapon that hits keeps the turn', () => {
    const { ann } = battle('', { ...armed, turns: 'again-on-hit', charges: 6 });
    ann.use(torpedo('a3', 'right'));
    expect(ann.isMyTurn).toBe(true);
    ann.use(torpedo('a1', 'right'));
    expect(ann.isMyTurn).toBe(false);
  });

  test('the log has each shot, and the list of moves has the sonar too', () => {
    const { ann, bob } = battle('', { ...armed, charges: 5 });
    const listener = jest.fn();
    bob.subscribe(listener);
    for (const move of [sonar('a1'), torpedo('a2', 'right')]) ann.use(move);
    const { log, moves } = bob.getSnapshot();
    expect([log.length, listener.mock.calls.length]).toEqual([3, 2]);
    expect(moves.map(({ by, move }) => `${by} ${move.weapon}`)).toEqual(['enemy sonar', 'enemy torpedo']);
  });

  test('a strategy is told its charges, and shootTheEnemy goes on after its sonar', () => {
    const strategy = ({ charges }) => (charges >= 2 ? sonar('b2') : at('c2'));
    const { ann } = battle('', armed, { strategy });
    expect([ann.shootTheEnemy().result, chargesOf(ann).me]).toEqual(['hit', 1]);
  });

  test('a score is counted in turns', () => {
    const alone = Player.oneSided(
      boardWith({ ...armed, charges: 6, weapons: { sonar: 1, barrage: 5 } }, fleet),
      {
        shotsToBeat: 3,
      },
    );
    for (const move of [sonar('c3'), barrage('c3'), at('e5')]) alone.use(move);
    expect([alone.log.length, alone.getSnapshot().winner]).toEqual([10, 'me']);
  });

  test('a record with a weapon that was not paid for cannot load', () => {
    const { ann, bob } = battle('', armed);
    const record = { ...Player.save(ann, bob), shots: [sonar('a1'), sonar('e5')] };
    expect(refusal(() => Player.restore(record))).toMatch(/^no-charges/);
  });

  test('a battle that is saved at any move goes on as it would have', () =>
    fc.assert(
      fc.property(fc.nat(), fc.nat(40), (seed, moves) => {
        const sides = [1, 2].map(
          (side) => new Player({ name: 'Ann', seed, board: randomBoard(seed + side, VARIANTS.archipelago) }),
        );
        Player.pair(...sides);
        const move = (players) => players.find(({ isMyTurn }) => isMyTurn)?.makeMove();
        for (let made = 0; made < moves; made++) move(sides);
        const restored = Player.restore(throughJson(Player.save(...sides)));
        expect(move(restored)).toEqual(move(sides));
        expect(restored[0].getSnapshot()).toEqual(sides[0].getSnapshot());
      }),
      { numRuns: cases(15) },
    ));
});

describe('winning', () => {
  test('nobody has won while both have a ship afloat', () => {
    expect(battle('c2 a1 c3 a2 c4').ann.getSnapshot()).toMatchObject({ winner: null, revealed: null });
  });

  test('sinking the last ship wins', () => {
    const { ann, bob } = battle(ANN_WINS);
    expect(ann.getSnapshot()).toMatchObject({ phase: 'over', winner: 'me', resigned: null, isMyTurn: false });
    expect(bob.getSnapshot()).toMatchObject({ phase: 'over', winner: 'enemy', isMyTurn: false });
  });

  test("the winner's fleet is revealed", () => {
    const { bob, boards } = battle(ANN_WINS);
    expect(bob.getSnapshot().revealed).toBe(boards[0].ownerView());
  });

  test.each(['attack', 'resign'])('afterwards %s is refused to both', (command) => {
    const { ann, bob } = battle(ANN_WINS);
    for (const side of [ann, bob])
      expect(refusal(() => side[command](at('b1')))).toBe('game-over: The battle is over.');
  });
});

describe('resigning', () => {
  test('gives the enemy the win', () => {
    const { ann, bob } = battle();
    ann.resign();
    expect(ann.getSnapshot()).toMatchObject({
      phase: 'over',
      winner: 'enemy',
      resigned: 'me',
      isMyTurn: false,
    });
    expect(bob.getSnapshot()).toMatchObject({ phase: 'over', winner: 'me', resigned: 'enemy' });
  });

  test('is allowed out of turn, and ends the shooting', () => {
    const { ann, bob } = battle();
    bob.resign();
    expect(refusal(() => ann.attack(at('a1')))).toMatch(/^game-over/);
  });

  test('reveals the fleets', () => {
    const { ann, boards } = battle();
    ann.resign();
    expect(ann.getSnapshot().revealed).toBe(boards[1].ownerView());
  });
});

describe('foundShips', () => {
  const found = (shots) => battle(shots, againOnHit).ann.foundShips;
  const neighbors = (marks, tried = []) => marks.map((mark) => ({ mark, tried: tried.includes(mark) }));

  test('is empty until a hit', () => {
    expect(found('a1')).toEqual([]);
  });

  test('lists the four neighbours of a first hit', () => {
    expect(found('c3')).toEqual([
      { coordinates: ['c3'], shipSunk: false, neighbors: neighbors(['c2', 'c4', 'b3', 'd3']) },
    ]);
  });

  test('keeps to the line once a second hit shows it', () => {
    expect(found('c3 c2')).toEqual([
      { coordinates: ['c3', 'c2'], shipSunk: false, neighbors: neighbors(['c2', 'c4', 'c1'], ['c2']) },
    ]);
  });

  test('marks the ship once it has sunk', () => {
    expect(found('c3 c2 c4')).toMatchObject([{ coordinates: ['c3', 'c2', 'c4'], shipSunk: true }]);
  });
});

describe('shootTheEnemy', () => {
  test('fires at the first untried neighbour in foundShips', () => {
    expect(label(battle('c3 a1').ann.shootTheEnemy().at)).toBe('c2');
  });

  test('waits for its turn', () => {
    expect(refusal(() => battle().bob.shootTheEnemy())).toMatch(/^out-of-turn/);
  });

  test('fires where a strategy says', () => {
    expect(label(battle('', small, { strategy: () => at('b2') }).ann.shootTheEnemy().at)).toBe('b2');
  });

  test('shows the strategy the opponent view and random numbers, and nothing else', () => {
    const strategy = jest.fn(() => at('b2'));
    const { ann, boards } = battle('', small, { strategy });
    const view = boards[1].opponentView();
    ann.shootTheEnemy();
    expect(strategy.mock.calls).toEqual([[view, expect.any(Function)]]);
  });
});

describe('saving', () => {
  const restored = (a, b, options) => Player.restore(throughJson(Player.save(a, b)), options);
  function restoring(change) {
    const { ann, bob } = battle('c2 a1');
    return refusal(() => Player.restore({ ...Player.save(ann, bob), ...change }));
  }

  test('restored players see what they saw', () => {
    const { ann, bob } = battle('c2 a1 c3');
    expect(restored(ann, bob).map((side) => side.getSnapshot())).toEqual([
      ann.getSnapshot(),
      bob.getSnapshot(),
    ]);
  });

  test('they come back in the order that they were saved in, whoever began', () => {
    const { ann, bob } = battle();
    expect(restored(bob, ann).map((side) => [side.name, side.isMyTurn])).toEqual([
      ['Bob', false],
      ['Ann', true],
    ]);
  });

  test('a resignation stands', () => {
    const { ann, bob } = battle('c2');
    bob.resign();
    expect(restored(ann, bob)[0].getSnapshot().resigned).toBe('enemy');
    expect(restored(bob, ann)[0].getSnapshot().resigned).toBe('me');
  });

  test('strategies are handed in again, as they cannot be saved', () => {
    const { ann, bob } = battle('c2');
    const [, computer] = restored(ann, bob, { strategies: [undefined, () => at('b4')] });
    expect(label(computer.shootTheEnemy().at)).toBe('b4');
  });

  test('needs the two players of one battle', () => {
    const message = 'not-started: Only the two players of one battle can be saved.';
    expect(refusal(() => Player.save(player('Ann'), player('Bob')))).toBe(message);
    expect(refusal(() => Player.save(battle().ann, battle().bob))).toBe(message);
    expect(refusal(() => Player.save(battle().ann))).toBe(message);
  });

  const side = (more) => ({ name: 'Ann', seed: 1, ships: fleet, ...more });

  test.each([
    ['a square fired at twice', { shots: 'a1 a1 a1'.split(' ').map(at) }, /^already-fired/],
    ['a shot after the end', { shots: `${ANN_WINS} b1`.split(' ').map(at) }, /^game-over/],
    ['a resignation after the end', { shots: ANN_WINS.split(' ').map(at), resigned: 0 }, /^game-over/],
    ['a missing ship', { players: [side(), side({ ships: [fleet[0]] })] }, /^fleet-incomplete/],
    ['a newer version', { version: 2 }, /^invalid-input: .*newer version/],
    ['one player', { players: [side()] }, /^invalid-input: The record is damaged: its players/],
    [
      'no name',
      { players: [side(), side({ name: null })] },
      /^invalid-input: The record is damaged: its players/,
    ],
    [
      'no seed',
      { players: [side(), side({ seed: undefined })] },
      /^invalid-input: The record is damaged: its players/,
    ],
    ['nobody to begin', { first: 2 }, /^invalid-input: The record is damaged: its first/],
    ['a stranger who resigned', { resigned: 'Bob' }, /^invalid-input: The record is damaged: its resigned/],
  ])('a record with %s is refused', (_, change, error) => {
    expect(restoring(change)).toMatch(error);
  });
});

describe('subscribers', () => {
  test("hear of changes to the player's board, until they leave", () => {
    const board = new Gameboard(small);
    const ann = player('Ann', board);
    const seen = [];
    const leave = ann.subscribe(() => seen.push(ann.getSnapshot().own.ships.length));
    board.placeShips();
    leave();
    board.clear();
    expect(seen).toEqual([2]);
  });

  test('of both players hear of the pairing', () => {
    const [ann, bob] = [player('Ann'), player('Bob')];
    const phases = [ann.getSnapshot().phase];
    ann.subscribe(() => phases.push(bob.getSnapshot().phase));
    bob.subscribe(() => phases.push(ann.getSnapshot().phase));
    Player.pair(ann, bob);
    expect(phases).toEqual(['setup', 'battle', 'battle']);
  });

  test('of both players hear of a resignation', () => {
    const { ann, bob } = battle();
    const winners = [];
    for (const side of [ann, bob]) side.subscribe(() => winners.push(side.getSnapshot().winner));
    ann.resign();
    expect(winners).toEqual(['enemy', 'me']);
  });

  test('are told of a shot once, when both players are consistent', () => {
    const { ann, bob, boards } = battle();
    const seen = [];
    const look = () =>
      seen.push([ann.getSnapshot().isMyTurn, bob.getSnapshot().own.shots.length, bob.log.length]);
    for (const subject of [ann, bob, boards[1]]) subject.subscribe(look);
    ann.attack(at('a1'));
    expect(seen).toEqual(Array(3).fill([false, 1, 1]));
  });

  test('may answer a shot at once', () => {
    const { ann, bob } = battle();
    bob.subscribe(() => bob.isMyTurn && bob.shootTheEnemy());
    ann.attack(at('a1'));
    expect(ann.log.map((entry) => entry.by)).toEqual(['me', 'enemy']);
  });
});

describe('properties', () => {
  function duel(rules, seed, secondFleet = 2) {
    const players = [1, secondFleet].map(
      (fleetSeed) => new Player({ name: 'Computer', board: randomBoard(fleetSeed, rules), seed }),
    );
    Player.pair(...players);
    return players;
  }
  function playOn(players, turns = Infinity) {
    for (let i = 0; i < turns && players.some((side) => side.isMyTurn); i++)
      players.find((side) => side.isMyTurn).shootTheEnemy();
    return players[0].log;
  }

  test('a battle restored at any point goes on exactly as it would have', () => {
    const seeds = fc.oneof(fc.nat(), fc.string());
    fc.assert(
      fc.property(fc.constantFrom(...Object.values(RULES)), seeds, fc.nat(120), (rules, seed, turns) => {
        const players = duel(rules, seed);
        playOn(players, turns);
        const restored = Player.restore(throughJson(Player.save(...players)));
        expect(playOn(restored)).toEqual(playOn(players));
      }),
      { numRuns: cases(30) },
    );
  });

  test('junk in a record gives a battle or our own error', () => {
    const record = Player.save(...duel(small, 1));
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(record)), fc.jsonValue(), (key, junk) => {
        for (const damaged of [junk, { ...record, [key]: junk }, { ...record, players: [junk, junk] }])
          expect(refusal(() => Player.restore(damaged))).not.toMatch(/^undefined/);
      }),
    );
  });

  test('players with other seeds, or with none, play other games', () => {
    expect(playOn(duel(RULES.classic, 5))).not.toEqual(playOn(duel(RULES.classic, 6)));
    expect(playOn(duel(RULES.classic))).not.toEqual(playOn(duel(RULES.classic)));
  });

  test('the computer fires alike at two fleets for as long as they answer alike', () => {
    for (let seed = 0; seed < 30; seed++) {
      const [a, b] = [2, 3].map((fleetSeed) =>
        playOn(duel(RULES.classic, seed, fleetSeed))
          .filter((entry) => entry.by === 'me')
          .map((entry) => entry.shot),
      );
      const parting = a.findIndex((shot, i) => JSON.stringify(shot) !== JSON.stringify(b[i]));
      expect(a[parting].at).toEqual(b[parting].at);
    }
  });

  test('a player in battle gives the hidden fleet away to no inspection', () => {
    const [a, b] = [2, 3].map((fleetSeed) => duel(RULES.classic, 1, fleetSeed)[0]);
    expect(inspect(a, { depth: 9 })).toBe(inspect(b, { depth: 9 }));
    expect(JSON.stringify(a)).toBe(JSON.stringify(b));
    expect(a.getSnapshot()).toEqual(b.getSnapshot());
  });
});

describe('edge cases', () => {
  test.each([at('c2'), at('f1'), null])('a shot at %j costs no turn and tells nobody', (target) => {
    const { ann, bob } = battle('c2 a1');
    const before = [ann.getSnapshot(), bob.getSnapshot()];
    const listener = jest.fn();
    ann.subscribe(listener);
    expect(refusal(() => ann.attack(target))).not.toBe('accepted');
    expect(ann.getSnapshot()).toBe(before[0]);
    expect(bob.getSnapshot()).toBe(before[1]);
    expect(listener).not.toHaveBeenCalled();
  });

  test('a snapshot is frozen, and a later shot leaves it as it was', () => {
    const { ann } = battle();
    const snapshot = ann.getSnapshot();
    ann.attack(at('a1'));
    expect([snapshot, snapshot.log].every(Object.isFrozen)).toBe(true);
    expect(snapshot.log).toEqual([]);
  });

  test('a clone of a board in battle is free of it', () => {
    expect(battle().boards[0].clone().receiveAttack(at('a1')).result).toBe('miss');
  });
});

describe('a one-sided game', () => {
  const alone = (shots, terms, rules = small) => {
    const me = Player.oneSided(boardWith(rules, fleet), terms);
    for (const square of squares(shots)) me.attack(square);
    return me;
  };
  const SINKS_IN_5 = 'a1 c2 c3 c4 e5';

  test('the player always has the turn, and sees only the answers', () => {
    const { log, enemy, isMyTurn, phase, revealed } = alone('a1 c2').getSnapshot();
    expect(log.map(({ by, shot }) => `${by} ${shot.result}`)).toEqual(['me miss', 'me hit']);
    expect([enemy.kind, isMyTurn, phase, revealed]).toEqual(['opponent', true, 'battle', null]);
  });

  test('the last sinking wins, reveals the fleet and ends the shooting', () => {
    const me = alone(SINKS_IN_5);
    expect(me.getSnapshot()).toMatchObject({ phase: 'over', winner: 'me', revealed: { ships: fleet } });
    expect(refusal(() => me.attack(at('b1')))).toMatch('game-over');
  });

  test.each([
    [6, 'me'],
    [5, null],
    [4, 'enemy'],
  ])('against a score of %d, five shots make the winner %s', (shotsToBeat, winner) => {
    expect(alone('a1 c2 c3 c4', { shotsToBeat }).getSnapshot()).toMatchObject({
      phase: 'battle',
      winner: null,
    });
    expect(alone(SINKS_IN_5, { shotsToBeat }).getSnapshot()).toMatchObject({
      phase: 'over',
      isMyTurn: false,
      winner,
      revealed: { ships: fleet },
    });
  });

  test('is lost when its turns run out, and won by a sinking on the last of them', () => {
    expect(alone('a1 c2', { mostTurns: 5 }).turnsLeft).toBe(3);
    expect(alone(SINKS_IN_5, { mostTurns: 5 }).getSnapshot().winner).toBe('me');
    const late = alone('a1 c2 c3 c4', { mostTurns: 4 });
    expect(late.getSnapshot()).toMatchObject({ phase: 'over', winner: 'enemy', revealed: { ships: fleet } });
    expect(late.turnsLeft).toBe(0);
    expect(refusal(() => late.attack(at('e5')))).toMatch('game-over');
    expect(refusal(() => alone('', { mostTurns: 0 }))).toMatch('invalid-input');
  });

  test('sonar uses up none of its turns', () => {
    const me = alone('', { mostTurns: 1 }, defineRules({ ...small, weapons: { sonar: 1 } }));
    me.use({ ...at('c3'), weapon: 'sonar' });
    expect([me.turnsLeft, me.isMyTurn]).toEqual([1, true]);
  });

  test('a shot for each ship afloat means the size of the fleet', () => {
    const me = alone('', {}, defineRules({ ...small, shotsPerTurn: 'afloat', volleys: true }));
    expect(refusal(() => me.attack(at('b1')))).toMatch('Fire at 2 squares');
    me.fire(squares('a1 e5'));
    expect(me.shotsLeft).toBe(2);
  });

  test('a hint is asked for volleys that keep their size, as no sinking can shrink them', () => {
    const me = alone('', {}, defineRules({ ...small, shotsPerTurn: 'afloat', volleys: true }));
    expect(me.takeHint()).toMatchObject({ view: { rules: { shotsPerTurn: 2 } }, squares: 2 });
  });

  test('its board is locked, keeps the shots, and must hold a whole fleet', () => {
    const board = boardWith(small, fleet);
    const [me, listener] = [Player.oneSided(board), jest.fn()];
    me.subscribe(listener);
    me.attack(at('a1'));
    expect([board.save().shots, listener.mock.calls.length]).toEqual([[at('a1')], 1]);
    expect(refusal(() => board.receiveAttack(at('a2')))).toMatch('in-battle');
    expect(refusal(() => Player.oneSided(board))).toMatch('cannot-pair');
    expect(refusal(() => Player.oneSided(new Gameboard(small)))).toMatch('fleet-incomplete');
    expect(refusal(() => alone('', { shotsToBeat: '5' }))).toMatch('invalid-input');
  });

  test('is restored from its board’s record, unless that is illegal', () => {
    const recordOf = (shots) => boardWith(small, fleet, shots).save();
    expect(restoreOneSided(recordOf('a1 c2')).player.getSnapshot()).toEqual(alone('a1 c2').getSnapshot());
    expect(refusal(() => restoreOneSided(recordOf(`${SINKS_IN_5} b1`)))).toMatch('game-over');
  });

  test('may forbid hints, which are otherwise on offer while a game goes on', () => {
    expect(refusal(() => alone('a1', { hints: false }).takeHint())).toBe('no-hints: This game has no hints.');
    expect([alone('', { hints: false }), alone(''), battle().ann].map((me) => me.mayTakeHint)).toEqual([
      false,
      true,
      true,
    ]);
    expect(alone('a1').takeHint()).toEqual({ view: alone('a1').getSnapshot().enemy, squares: 1 });
    expect(refusal(() => alone(SINKS_IN_5).takeHint())).toMatch('game-over');
  });
});
