// The searches for odds and for a puzzle's solution keep sets as the bits of whole numbers, for speed.

/** How many of a word's 32 bits are set. */
export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The position of the lowest bit that is set. */
export function firstBit(word: number): number {
  return 31 - Math.clz32(word & ((~word + 1) | 0));
}

/** Sets one bit in a run of words. */
export function addBit(set: Int32Array, bit: number): void {
  set[bit >> 5]! |= 1 << bit;
}
