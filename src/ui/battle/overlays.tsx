import type { ReactElement } from 'react';
import { SquareArt } from '../../react/art/SquareArt.js';

/** The square aimed at: the corners and cross of a gunsight. */
export const RETICLE: ReactElement = (
  <SquareArt>
    <path
      d="M-42-18v-24h24M18-42h24v24M42 18v24h-24M-18 42h-24v-24M-13 0h26M0-13v26"
      fill="none"
      strokeWidth={6}
      style={{ stroke: 'var(--ink)' }}
    />
  </SquareArt>
);

/** Water that the rules prove empty. */
export const PROVEN_WATER: ReactElement = (
  <SquareArt>
    <circle r={4.5} fillOpacity={0.55} style={{ fill: 'var(--soft)' }} />
  </SquareArt>
);

/** A shot that has been fired, and not yet answered. */
export const IN_FLIGHT: ReactElement = (
  <SquareArt>
    <circle r={34} fill="none" strokeWidth={6} strokeDasharray="12 9.4" style={{ stroke: 'var(--brass)' }} />
    <circle r={9} style={{ fill: 'var(--brass)' }} />
  </SquareArt>
);
