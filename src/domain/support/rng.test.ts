import { checkedRng, createRng, moveRng, randomSeed, shuffled } from './rng.js';
import { refusal } from './testing.js';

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

test('each move has numbers of its own, and seeds that nobody chose differ', () => {
  expect(new Set([moveRng(1, 0)(), moveRng(1, 1)(), moveRng(2, 0)()]).size).toBe(3);
  expect(new Set([randomSeed(), randomSeed(), randomSeed()]).size).toBeGreaterThan(1);
});

test.each([-0.1, 1, '0.5', NaN])('%j is refused as a random number', (value) => {
  expect(refusal(checkedRng(() => value))).toMatch('rng must return a number from 0 to below 1');
});
