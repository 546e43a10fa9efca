import { createRng, shuffled } from './rng.js';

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

test('the numbers are the same in every release, as daily fleets and links rest on them', () => {
  expect(first('Trafalgar', 2)).toMatchInlineSnapshot(`
   [
     0.08691795824639847,
     0.8353186316317246,
   ]
  `);
});

test('every order of a shuffle is equally likely', () => {
  const rng = createRng(1);
  const counts = {};
  for (let i = 0; i < 1200; i++) {
    const order = shuffled(Object.freeze([1, 2, 3]), rng).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(['123', '132', '213', '231', '312', '321']);
  for (const count of Object.values(counts)) expect(Math.abs(count - 200)).toBeLessThan(45);
});
