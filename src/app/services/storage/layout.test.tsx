import { defineRules, RULES, VARIANTS } from 'battleships';
import { randomBoard } from '../../../domain/testing.js';
import { emptyStorage, fleetOf } from '../../testing.js';
import { formatFleet } from './fields.js';
import { lastCustomRules, layoutUnder, readLayout, writeLayout } from './layout.js';

beforeEach(emptyStorage);

const custom = defineRules({ rows: 4, cols: 7, fleet: [3, 2] });
const shown = (use, rules) => readLayout(use, rules).ownerView().ships;

test('each set of rules keeps its layout, and the custom rules are remembered', () => {
  for (const rules of [RULES.classic, custom, RULES.russian]) writeLayout('battle', randomBoard(1, rules));
  expect(shown('battle')).toEqual(fleetOf(1, RULES.russian));
  expect(shown('battle', RULES.classic)).toEqual(fleetOf(1));
  expect(shown('battle', lastCustomRules('battle'))).toEqual(fleetOf(1, custom));
});

test("a challenge leaves the Battle screen's rules and layout alone", () => {
  writeLayout('battle', randomBoard(1));
  writeLayout('challenge', randomBoard(2));
  writeLayout('challenge', randomBoard(2, custom));
  expect(shown('battle')).toEqual(fleetOf(1));
});

test('what a layout replaces can be undone, but writing it again adds no step', () => {
  for (const seed of [1, 2, 2, 3]) writeLayout('battle', randomBoard(seed));
  expect(layoutUnder('battle', RULES.classic).earlier).toEqual([fleetOf(2), fleetOf(1)]);
});

test('the first release finds its own key as it wrote it, and a change that it makes there is taken up', () => {
  const released = (seed) =>
    JSON.stringify({ version: 1, rules: 'classic', fleet: formatFleet(fleetOf(seed)) });
  writeLayout('battle', randomBoard(1));
  expect(localStorage['battleships:layout']).toBe(released(1));
  localStorage['battleships:layout'] = released(2);
  expect(layoutUnder('battle', RULES.classic)).toMatchObject({ fleet: fleetOf(2), earlier: [fleetOf(1)] });
});

test('the key that older builds read never holds newer rules, and what they choose there is followed', () => {
  writeLayout('battle', randomBoard(1, RULES.atlantic));
  const asOlderBuildLeftIt = localStorage['battleships:layout'];
  for (const rules of [RULES.russian, VARIANTS.salvo]) writeLayout('battle', randomBoard(1, rules));
  expect(JSON.parse(localStorage['battleships:layout'])).toMatchObject({ version: 1, rules: 'russian' });
  expect(readLayout('battle').ownerView().rules).toEqual(VARIANTS.salvo);
  localStorage['battleships:layout'] = asOlderBuildLeftIt;
  expect(readLayout('battle').ownerView().rules).toEqual(RULES.atlantic);
});
