import type { ReactElement } from 'react';
import { SquareArt } from '../../../react/art/SquareArt.js';

/** A neighbour that the computer has in mind. */
export const SUSPECTED: ReactElement = (
  <SquareArt>
    <path
      d="M0-30 30 0 0 30-30 0z"
      strokeWidth={7}
      fillOpacity={0.3}
      style={{ stroke: 'var(--odds)', fill: 'var(--odds)' }}
    />
  </SquareArt>
);
