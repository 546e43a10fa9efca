/** Two chances that differ by less than this count as equal, so that rounding never chooses between squares. */
export const TIE = 1e-9;
