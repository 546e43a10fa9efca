// The solver and the deductions keep a row or column as one number, with a bit for each of its squares.

/** The mask of so many squares from this position on. */
export function span(start: number, length: number): number {
  return ((1 << length) - 1) << start;
}

/** How many squares a mask has. */
export function countOf(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The position of a mask's first square. */
export function firstOf(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** A mask's first run of squares side by side. */
export function firstRunOf(mask: number): number {
  return mask & ~(mask + (mask & -mask));
}

/** The squares next to a mask's, on either side. */
export function besideOf(mask: number): number {
  return (mask << 1) | (mask >> 1);
}
