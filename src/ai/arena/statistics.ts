import { sumOf } from '../../domain/support/sumOf.js';

/** The mean of some values, and its standard error. */
export type Estimate = { readonly mean: number; readonly standardError: number };

/** Estimates a mean. One value alone shows no spread, and is given an error of 0. */
export function estimate(values: readonly number[]): Estimate {
  const mean = sumOf(values) / values.length;
  const variance =
    values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / Math.max(1, values.length - 1);
  return { mean, standardError: Math.sqrt(variance / values.length) };
}

/** The value that this share of the values do not exceed, between two of them if need be. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  const position = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(position)]!, sorted[Math.ceil(position)]!];
  return below + (above - below) * (position % 1);
}
