import type { ReactElement } from 'react';
import { HEADINGS } from '../../domain/rules/weapons.js';
import type { Move } from '../../domain/types.js';
import { COLOURS } from './colours.js';

/** The transform that puts (0, 0) in the middle of a move's square, and lays the x axis along any heading. */
export function aiming({ row, col, heading = 'right' }: Move): string {
  return `translate(${col * 100 + 50} ${row * 100 + 50}) rotate(${HEADINGS.indexOf(heading) * 90})`;
}

/** A torpedo that runs to the right, with its middle at (0, 0). */
export const TORPEDO: ReactElement = (
  <path
    d="M-28 0l-11-14v28zq10-10 22-10h28q17 2 18 10q-1 8-18 10h-28q-12 0-22-10M20-10v20"
    strokeWidth={4}
    strokeLinejoin="round"
    style={{ fill: COLOURS.hull, stroke: COLOURS.ink }}
  />
);
