import { Budget } from './Budget.js';

function holders(count) {
  const all = Array.from({ length: count }, () => ({
    destroyed: false,
    destroy() {
      this.destroyed = true;
    },
  }));
  return { all, cut: () => all.flatMap(({ destroyed }, i) => (destroyed ? [i] : [])) };
}

test.each([
  ['oldest', [1]],
  ['newest', [3]],
])('one address may use it all, and loses its %s holder to a newcomer', (cuts, expected) => {
  const [budget, { all, cut }] = [new Budget(4, cuts), holders(5)];
  ['home', 'school', 'school', 'school'].forEach((address, i) => budget.hold(all[i], address));
  expect(cut()).toEqual([]);
  budget.hold(all[4], 'newcomer');
  expect(cut()).toEqual(expected);
});

test('only what a holder has now is counted, and as many are cut as it takes', () => {
  const [budget, { all, cut }] = [new Budget(10, 'oldest'), holders(4)];
  budget.hold(all[0], 'a', 10);
  budget.release(all[0]);
  budget.hold(all[1], 'a', 10);
  budget.hold(all[1], 'a', 1);
  budget.hold(all[2], 'a', 9);
  expect(cut()).toEqual([]);
  budget.hold(all[3], 'b', 5);
  budget.hold(all[2], 'a', 99);
  expect(cut()).toEqual([1, 2]);
});
