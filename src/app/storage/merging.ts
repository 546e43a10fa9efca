import { now } from '../support/clock.js';

/**
 * The value that ranks higher, by the first number of `rankOf` that differs. A tie is settled by their JSON, so
 * swapping the two gives the same result.
 */
export function higher<T>(a: T, b: T, rankOf: (value: T) => readonly number[]): T {
  const [ranks, others] = [rankOf(a), rankOf(b)];
  const lead = ranks.map((rank, i) => rank - others[i]!).find(Boolean);
  return (lead ? lead > 0 : JSON.stringify(a) >= JSON.stringify(b)) ? a : b;
}

/** The one that changed later. */
export function later<T extends { readonly at: number }>(a: T, b: T): T {
  return higher(a, b, ({ at }) => [at]);
}

/** Every key of both, in order, with the two values of a key joined. */
export function mergeByKey<T>(
  mine: Readonly<Record<string, T>>,
  theirs: Readonly<Record<string, T>>,
  join: (a: T, b: T) => T,
): Record<string, T> {
  const keys = Object.keys({ ...mine, ...theirs }).sort();
  return Object.fromEntries(
    keys.map((key) => [
      key,
      mine[key] && theirs[key] ? join(mine[key], theirs[key]) : (mine[key] ?? theirs[key])!,
    ]),
  );
}

/** The time to mark a change with: now, but after the last one even if that device's clock is ahead. */
export function timeAfter(last = 0): number {
  return Math.max(now(), last + 1);
}
