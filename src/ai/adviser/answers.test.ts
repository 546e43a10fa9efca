import fc from 'fast-check';
import { shootByFoundShips } from '../../domain/foundShips.js';
import { defineRules } from '../../domain/rules/rules.js';
import { RULES, VARIANTS } from '../../domain/rules/ruleSets.js';
import { across, at, boardWith, down, randomBoard, refusal, sink } from '../../domain/support/testing.js';
import { opponentViewOf } from '../../domain/views/opponentViewOf.js';
import { squaresOf } from '../../domain/views/views.js';
import { readAnswers } from './answers.js';

const rules = defineRules({ rows: 5, cols: 5, fleet: [3, 2] });
/** "a1" is a miss, "a1+" a hit, "a1+3" a hit on the ship of 3, and "a1#3" its sinking. */
const answersOf = (text, { fleet }) =>
  text.split(' ').map((word) => {
    const [, square, sign, length] = /^(\w\d+)([+#]?)(\d?)$/.exec(word);
    return {
      at: at(square),
      result: { '': 'miss', '+': 'hit', '#': 'sunk' }[sign],
      ship: fleet.find((ship) => ship.length === Number(length)),
    };
  });
const read = (text, under = rules) => readAnswers(under, answersOf(text, under));

test('answers make the view that a board would have given', () => {
  const board = boardWith(rules, [across('a1', 2), down('e1', 3)], 'c3 a1 b1 e2');
  expect(read('c3 a1+ b1#2 e2+')).toEqual({ view: board.opponentView() });
});

test('a wreck that could lie in two places is asked about, and the answer is kept', () => {
  const answers = answersOf('b3+ c2+ c3#2', rules);
  const { doubt } = readAnswers(rules, answers);
  expect(doubt).toMatchObject({ index: 2, places: [down('c2', 2), across('b3', 2)] });
  const { view } = readAnswers(rules, answers.with(2, { ...answers[2], place: doubt.places[1] }));
  expect(view.shots[2].ship).toMatchObject(across('b3', 2));
});

test('a place that leaves no room for the other hits is not asked about', () => {
  expect(read('a3 b2 b4 b3+ c2+ c3#2').view.shots[5].ship).toMatchObject(across('b3', 2));
});

test('names settle where a wreck lies', () => {
  expect(
    read('b3+3 c2+2 c3#2', defineRules({ ...rules, hitsNameShip: true })).view.shots[2].ship,
  ).toMatchObject(down('c2', 2));
});

test.each([
  ['a1 a1', 'A1 has already been fired at.'],
  ['a1+ b1#3', 'A sunk Cruiser needs 3 hits in a line through B1. Enter its other hits first.'],
  ['a1+ b1#2 a3+ b3#2', 'No Destroyer of length 2 is afloat.'],
  ['b1 a2 a1+', 'No ship afloat could then bear the hit on A1.'],
  ['a1+ b1 a2', 'No ship afloat could then bear the hit on A1.'],
  ['a1+ e1+ a5+', 'The ships afloat could not then all fit, with every hit on one of them.'],
  ['c1 b2 e2 a3 d3 c4 b5 e5', 'The Cruiser would then have no room.'],
])('"%s" is refused', (text, reason) => {
  expect(refusal(() => read(text)).replace(/^[\w-]+: /, '')).toBe(reason);
});

test('a correction that makes a later answer impossible names that one', () => {
  expect(refusal(() => read('a1 b1#2 e5'))).toMatch(
    /^invalid-input: Shot 2, B1, would be impossible\. A sunk Destroyer/,
  );
});

test('true answers are never refused, and give the true view', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(RULES.mediterranean, RULES.atlantic, RULES.russian, VARIANTS.boxed, VARIANTS.german),
      fc.nat(),
      fc.nat(70),
      (rules, seed, count) => {
        const board = randomBoard(seed, rules);
        sink(board, shootByFoundShips, seed);
        const shots = board.opponentView().shots.slice(0, count);
        const answers = shots.map(({ at, result, ship, struck }) => ({
          at,
          result,
          ship: ship ?? struck,
          place: ship,
        }));
        const { view } = readAnswers(rules, answers);
        expect(squaresOf(view).map(({ result }) => result)).toEqual(
          squaresOf(opponentViewOf(rules, shots)).map(({ result }) => result),
        );
      },
    ),
    { numRuns: 40 },
  );
});

test('a sinking must say which ship, and one that was named keeps its name', () => {
  expect(refusal(() => read('a1+ b1#'))).toBe('invalid-input: Say which ship it was.');
  const named = defineRules({ ...rules, hitsNameShip: true });
  expect(read('a1+2 b1#2', named).view).toEqual(boardWith(named, [across('a1', 2)], 'a1 b1').opponentView());
  expect(refusal(() => read('a1+2 b1#2 e5+2', named))).toMatch('No Destroyer of length 2 is afloat.');
  expect(refusal(() => read('e5+2 a1+3 b1#2', named))).toMatch('A sunk Destroyer needs 2 hits');
});

test('where ships keep apart, a hit beside a wreck is refused', () => {
  const apart = defineRules({ ...rules, shipsMayTouch: false });
  for (const text of ['a1+ b1#2 c2+', 'c2+ a1+ b1#2'])
    expect(refusal(() => read(text, apart))).toMatch(/touch|bear the hit/);
  expect(refusal(() => read('a1+ b1#2 c2+', apart))).toBe('invalid-input: Two ships would then touch.');
  expect(read('a1+ b1#2 c2 d2+', apart).view.shots).toHaveLength(4);
});

test('of two places that begin on one square, the one that was said is kept', () => {
  const answers = answersOf('d3+ c4+ c3#2', rules);
  for (const place of [across('c3', 2), down('c3', 2)])
    expect(readAnswers(rules, answers.with(2, { ...answers[2], place })).view.shots[2].ship).toMatchObject(
      place,
    );
});
