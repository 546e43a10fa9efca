import { inAscii } from './text.js';

/** The whole number in a field, in the digits of any keyboard, or NaN if it holds anything else. */
export function numberIn(typed: string): number {
  const text = inAscii(typed).trim();
  return /^\d+(\.0*)?$/.test(text) ? Number(text) : NaN;
}
