// The solver and the deductions keep a row or column as one number, with a bit for each of its squares.

/** The mask of so many squares from this position on. */
export function span(start: number, length: number): number {
  return ((1 << length) - 1) << start;
}

/** A mask's first run of squares side by side. */
export function firstRunOf(mask: number): number {
  return mask & ~(mask + (mask & -mask));
}

/** The squares next to a mask's, on either side. */
export function besideOf(mask: number): number {
  return (mask << 1) | (mask >> 1);
}
