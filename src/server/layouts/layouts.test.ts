import { defineRules } from '../../domain/index.js';
import { boardWithFleet } from '../../domain/records/fleets.js';
import { anyLayout, checkedRules } from './layouts.js';

const LARGE = { rows: 26, cols: 26, fleet: Array(50).fill(5) };

test('one who asks much holds another up by a single fleet', async () => {
  const answered = [];
  const askers = ['greedy', 'greedy', 'greedy', 'other'];
  await Promise.all(askers.map((asker) => checkedRules(LARGE, asker).then(() => answered.push(asker))));
  expect(answered).toEqual(['greedy', 'other', 'greedy', 'greedy']);
});

test('a fleet that cannot fit is refused in words that can be translated, and the next is placed', async () => {
  const tight = { rows: 4, cols: 4, fleet: [4, 4, 4], shipsMayTouch: false };
  await expect(checkedRules(tight, 'Ann')).rejects.toMatchObject({
    code: 'cannot-fit',
    reason: 'This fleet cannot fit on a grid of {rows} by {cols}.',
  });
  expect(await checkedRules(LARGE, 'Ann')).toEqual(defineRules(LARGE));
});

test('random layouts are legal, and differ', async () => {
  const rules = defineRules(LARGE);
  const [a, b] = [await anyLayout(rules, 'Cup'), await anyLayout(rules, 'Cup')];
  expect(boardWithFleet(rules, a).ownerView().ships).toHaveLength(50);
  expect(a).not.toEqual(b);
});
