import fc from 'fast-check';
import { coordAt } from '../../domain/grid/coords.js';
import { defineRules } from '../../domain/rules/rules.js';
import { VARIANTS } from '../../domain/rules/ruleSets.js';
import { across, at, down, refusal, squares, throughJson } from '../../domain/support/testing.js';
import { AdvisedGame } from './AdvisedGame.js';

const small = defineRules({ rows: 5, cols: 5, fleet: [3, 2] });
const [cruiser, destroyer] = small.fleet;
const miss = (game, labels) =>
  squares(labels).forEach((square) => game.answer({ at: square, result: 'miss' }));
const hit = (game, labels) => squares(labels).forEach((square) => game.answer({ at: square, result: 'hit' }));
const sink = (game, label, ship) => game.answer({ at: at(label), result: 'sunk', ship });
/** How many shots the advice may know of, and how many squares it is for. */
const callOf = (game) => [game.getSnapshot().call.view.shots.length, game.getSnapshot().call.squares];

function salvo(misses) {
  const game = new AdvisedGame(VARIANTS.salvo);
  miss(game, misses);
  return game;
}

test('each answer joins the view, and listeners hear of it', () => {
  const [game, listener] = [new AdvisedGame(small), jest.fn()];
  game.subscribe(listener);
  hit(game, 'a1');
  sink(game, 'b1', destroyer);
  expect(game.getSnapshot().view).toMatchObject({
    afloat: [cruiser],
    shots: [{}, { ship: across('a1', 2) }],
  });
  expect([callOf(game), listener.mock.calls.length]).toEqual([[2, 1], 2]);
});

test('an impossible answer is refused, and changes nothing', () => {
  const game = new AdvisedGame(small);
  const before = game.getSnapshot();
  expect(refusal(() => sink(game, 'a1', cruiser))).toMatch('Enter its other hits first');
  expect(game.getSnapshot()).toBe(before);
});

test('several shots that are answered one by one are advised one by one', () =>
  expect(callOf(new AdvisedGame(defineRules({ ...small, shotsPerTurn: 3 })))).toEqual([0, 1]));

describe('a volley', () => {
  test('keeps its call until all of it is answered', () => {
    const game = salvo('a1');
    const { call } = game.getSnapshot();
    miss(game, 'a2 a3 a4');
    expect(game.getSnapshot().call).toBe(call);
    miss(game, 'a5');
    expect(callOf(game)).toEqual([5, 5]);
  });

  test.each([
    ['Undo', (game) => game.undo()],
    ['removing one of its shots', (game) => game.remove(1)],
  ])('is open again after %s, and the next is in step', (_, takeBack) => {
    const game = salvo('a1 a2 a3 a4 a5');
    takeBack(game);
    expect(callOf(game)).toEqual([0, 5]);
    miss(game, 'b1');
    expect(callOf(game)).toEqual([5, 5]);
  });

  test('that is long past is a shot shorter without one, and the open one stays as it is', () => {
    const game = salvo('a1 a2 a3 a4 a5 b1 b2');
    game.remove(0);
    expect(callOf(game)).toEqual([4, 5]);
  });

  test('has a shot for each ship afloat, and keeps its size through Undo', () => {
    const game = salvo('a1 a2 a3 a4 a5');
    game.setShipsAfloat(3);
    miss(game, 'b1');
    expect(callOf(game)).toEqual([5, 3]);
    game.undo();
    game.undo();
    expect(callOf(game)).toEqual([0, 5]);
    game.setShipsAfloat(2);
    expect(callOf(game)).toEqual([4, 2]);
  });

  test('is as it was after any answers are undone, and after saving', () =>
    fc.assert(
      fc.property(fc.nat(12), fc.nat(12), fc.integer({ min: 1, max: 5 }), (kept, undone, afloat) => {
        const game = salvo('');
        const fire = (square) => game.answer({ at: coordAt(square, VARIANTS.salvo), result: 'miss' });
        game.setShipsAfloat(afloat);
        for (let square = 0; square < kept; square++) fire(square);
        const [record, call] = [throughJson(game.save()), callOf(game)];
        for (let square = kept; square < kept + undone; square++) fire(square);
        for (let i = 0; i < undone; i++) game.undo();
        expect([game.save(), callOf(game)]).toEqual([record, call]);
        const other = new AdvisedGame(small);
        other.load(record);
        expect(callOf(other)).toEqual(call);
      }),
      { numRuns: 15 },
    ));
});

describe('a wreck that could lie in two places', () => {
  function inDoubt() {
    const game = new AdvisedGame(small);
    hit(game, 'b3 c2');
    sink(game, 'c3', destroyer);
    return game;
  }

  test('waits for its place, and is dropped without one', () => {
    const game = inDoubt();
    expect(game.getSnapshot()).toMatchObject({
      answers: [{}, {}],
      doubt: { places: [down('c2', 2), across('b3', 2)] },
    });
    game.placeWreck();
    expect([game.getSnapshot().doubt, game.save().answers.length]).toEqual([undefined, 2]);
  });

  test('is moved when later answers prove the guess wrong', () => {
    const game = inDoubt();
    game.placeWreck(down('c2', 2));
    expect(game.getSnapshot().view.shots[2].ship).toMatchObject(down('c2', 2));
    hit(game, 'd2');
    sink(game, 'e2', cruiser);
    expect(game.getSnapshot()).toMatchObject({ view: { afloat: [] } });
    expect(game.getSnapshot().view.shots[2].ship).toMatchObject(across('b3', 2));
  });

  test('says that it was moved', () => {
    const game = inDoubt();
    game.placeWreck(down('c2', 2));
    hit(game, 'd2');
    expect(game.getSnapshot().movedWrecks).toMatchObject([across('b3', 2)]);
  });
});

test('an answer can be corrected, and a new game has none', () => {
  const game = new AdvisedGame(small);
  miss(game, 'a1 a2');
  game.correct(0, { at: at('b1'), result: 'hit' });
  expect(game.getSnapshot().view.shots[0]).toEqual({ at: at('b1'), result: 'hit' });
  game.begin(VARIANTS.salvo);
  expect(game.save()).toEqual({ rules: VARIANTS.salvo, answers: [], volleys: [], shipsAfloat: 5 });
});

test('land takes no answer and leaves no room for a ship, and weapons are refused', () => {
  const game = new AdvisedGame(defineRules({ ...small, islands: squares('b1 a2') }));
  expect(refusal(() => miss(game, 'b1'))).toMatch(/B1 is land/);
  expect(refusal(() => hit(game, 'a1'))).toMatch(/No ship afloat could then bear the hit on A1/);
  expect(refusal(() => game.begin(VARIANTS.arsenal))).toMatch(/no rules with weapons/);
});
