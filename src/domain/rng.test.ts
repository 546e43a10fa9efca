import { createRng } from './index.js';

const first = (seed, count) => Array.from({ length: count }, createRng(seed));

test('a seed gives the same numbers every time, and another seed gives others', () => {
  expect(first(7, 5)).toEqual(first(7, 5));
  expect(new Set([7, 8, 7.5, 2 ** 32 + 7, 'seven'].map((seed) => first(seed, 1)[0])).size).toBe(5);
});

test('the first numbers of neighbouring seeds are spread evenly over [0, 1)', () => {
  const tenths = Array(10).fill(0);
  for (let seed = 0; seed < 10_000; seed++) tenths[Math.floor(createRng(seed)() * 10)]++;
  expect(tenths).toHaveLength(10);
  for (const count of tenths) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
