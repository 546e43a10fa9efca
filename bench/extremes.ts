import { defineRules, VARIANTS, type Rules } from '../src/domain/index.js';

const { weapons } = VARIANTS.arsenal;

/** The smallest and the largest rules with every weapon and with land. */
export const EXTREMES: Record<string, Rules> = {
  '4×4': defineRules({ rows: 4, cols: 4, fleet: [2, 2], weapons, islands: [{ row: 3, col: 3 }] }),
  '26×26': defineRules({
    rows: 26,
    cols: 26,
    fleet: Array.from({ length: 50 }, (_, i) => 2 + (i % 5)),
    weapons,
    islands: Array.from({ length: 40 }, (_, i) => ({
      row: (i * 7) % 26,
      col: (i * 11 + Math.floor(i / 26)) % 26,
    })),
  }),
};
