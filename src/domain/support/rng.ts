import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Rng } from '../types.js';
import { BattleshipsError, wrongArgument } from './errors.js';

/** A 32-bit hash of the text. Each salt gives an unrelated one. */
export function hashText(text: string, salt = 0): number {
  let hash = salt;
  for (let i = 0; i <= text.length; i++) {
    hash = Math.imul(hash ^ (i < text.length ? text.charCodeAt(i) : salt), 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    hash ^= hash >>> 13;
  }
  return hash;
}

/** Refuses anything but a number or text. */
export function checkSeed(seed: number | string): void {
  if (typeof seed !== 'number' && typeof seed !== 'string')
    wrongArgument('A seed must be a number or text', seed);
}

/** Wraps a caller's random numbers, so that one outside 0 to 1 is refused. */
export function checkedRng(rng: Rng): Rng {
  if (typeof rng !== 'function') wrongArgument('rng must be a function such as createRng(42)', rng);
  return () => {
    const value = rng();
    if (typeof value === 'number' && value >= 0 && value < 1) return value;
    return wrongArgument('rng must return a number from 0 to below 1', value);
  };
}

/** Random numbers that follow from the seed, the same on every machine and in every release. */
export function createRng(seed: number | string): Rng {
  checkSeed(seed);
  // Hashing fills the whole state, so that seeds 1 and 2 do not begin alike.
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((salt) => hashText(String(seed), salt << 20)));
  return () => uniformFloat64(generator);
}

/** The random numbers for one move: a stream of its own, which no fleet is placed from. */
export function moveRng(seed: number | string, movesSoFar: number): Rng {
  return createRng(`move ${movesSoFar} of ${seed}`);
}

/** A seed for a caller that gave none. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** One of the items, each as likely as the next. */
export function pick<T>(items: readonly T[], rng: Rng): T {
  return items[Math.floor(rng() * items.length)]!;
}

/** One of a strategy's candidate squares. Having none means that the game is over. */
export function pickTarget<T>(candidates: readonly T[], rng: Rng): T {
  if (candidates.length === 0) throw new BattleshipsError('game-over', 'There is nothing left to fire at.');
  return pick(candidates, rng);
}

/** A copy of the items in random order. */
export function shuffled<T>(items: readonly T[], rng: Rng): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(rng() * (i + 1));
    [result[i], result[j]] = [result[j]!, result[i]!];
  }
  return result;
}
