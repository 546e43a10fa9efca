import { defineRules, RULES } from 'battleships';
import { formatFleet } from '../../../domain/grid/notation.js';
import { randomBoard } from '../../../domain/support/testing.js';
import { emptyStorage, fleetOf } from '../../testing.js';
import { layoutUnder, readLayout, retireLayout, writeLayout } from './layouts.js';

beforeEach(emptyStorage);

const custom = defineRules({ rows: 4, cols: 7, fleet: [3, 2] });
const shown = (use, rules) => readLayout(use, rules).ownerView().ships;

test('each set of rules keeps its layout', () => {
  for (const rules of [RULES.classic, custom, RULES.russian]) writeLayout('battle', randomBoard(1, rules));
  expect(shown('battle')).toEqual(fleetOf(1, RULES.russian));
  expect(shown('battle', RULES.classic)).toEqual(fleetOf(1));
  expect(shown('battle', custom)).toEqual(fleetOf(1, custom));
});

test("a challenge leaves the Battle screen's rules and layout alone", () => {
  writeLayout('battle', randomBoard(1));
  writeLayout('challenge', randomBoard(2));
  writeLayout('challenge', randomBoard(2, custom));
  expect(shown('battle')).toEqual(fleetOf(1));
});

test('what a layout replaces can be undone, but writing it again adds no step', () => {
  for (const seed of [1, 2, 2, 3]) writeLayout('battle', randomBoard(seed));
  expect(layoutUnder('battle', RULES.classic).earlier).toEqual([fleetOf(2), fleetOf(1)].map(formatFleet));
});

test('a fleet that was sent is not offered again, but Undo has it, and a later one is left alone', () => {
  const sent = randomBoard(1);
  writeLayout('answer', sent);
  retireLayout('answer', sent.ownerView());
  const next = shown('answer');
  retireLayout('answer', sent.ownerView());
  expect(next).not.toEqual(fleetOf(1));
  expect([shown('answer'), layoutUnder('answer', RULES.classic).earlier]).toEqual([
    next,
    [formatFleet(fleetOf(1))],
  ]);
});
