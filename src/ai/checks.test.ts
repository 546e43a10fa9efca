import { createRng, RULES } from '../domain/index.js';
import { randomBoard } from '../domain/support/testing.js';
import { createAdmiral } from './admiral.js';
import { hitOdds } from './odds/hitOdds.js';
import { parFor, rateLayout } from './review/rateLayout.js';
import { reviewShots } from './review/reviewShots.js';
import { cadet, captain, lieutenant } from './strategies.js';

const board = randomBoard(1);
for (let i = 0; i < 40; i++) board.receiveAttack(captain(board.opponentView(), createRng(i)));
const view = board.opponentView();
const { ships } = board.ownerView();
const refusal = (message) =>
  expect.objectContaining({ name: 'BattleshipsError', message: expect.stringMatching(message) });

describe.each(Object.entries({ hitOdds, reviewShots, cadet, lieutenant, captain, admiral: createAdmiral() }))(
  '%s',
  (_, read: (view, rng) => unknown) => {
    test("reads an owner's view as the opponent sees it", () => {
      expect(read(board.ownerView(), createRng(1))).toEqual(read(view, createRng(1)));
    });

    test('says what is wrong with anything that is no view', () => {
      for (const junk of [undefined, null, 42, 'classic', {}, board, RULES.classic])
        expect(() => read(junk, createRng(1))).toThrow(refusal(/opponentView/));
      for (const shot of [
        null,
        'A1',
        { at: { row: 10, col: 0 }, result: 'miss' },
        { at: { row: 0, col: 0 } },
      ])
        expect(() => read({ ...view, shots: [shot] }, createRng(1))).toThrow(refusal(/Shot 1/));
    });
  },
);

test('a strategy asks for its random numbers, even for a move that needs none', () => {
  const wounded = randomBoard(1);
  wounded.receiveAttack(ships[0].at);
  for (const strategy of [cadet, lieutenant, captain, createAdmiral()])
    expect(() => strategy(wounded.opponentView(), undefined)).toThrow(refusal(/createRng/));
});

test.each([parFor, rateLayout])('%p checks its rules and fleet', (rate: (rules, fleet) => unknown) => {
  expect(() => rate(undefined, ships)).toThrow(refusal(/Rules/));
  expect(() => rate(RULES.classic, ships.slice(1))).toThrow(refusal(/missing a ship/));
  for (const junk of [undefined, 42, board, board.ownerView()])
    expect(() => rate(RULES.classic, junk)).toThrow(refusal(/must be a list/));
  for (const junk of [null, 5, {}])
    expect(() =>
      rate(
        RULES.classic,
        ships.map(() => junk),
      ),
    ).toThrow(refusal(/./));
});

test('createAdmiral wants a list of past fleets, and ignores those that are no fleets', () => {
  expect(() => createAdmiral({ pastFleets: 42 as never })).toThrow(refusal(/pastFleets/));
  const admiral = createAdmiral({ pastFleets: [null, 5, ships.map(() => null)] as never });
  expect(admiral(view, createRng(1))).toEqual(createAdmiral(null)(view, createRng(1)));
});
