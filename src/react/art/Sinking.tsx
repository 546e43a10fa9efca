import type { ReactElement } from 'react';
import type { Placement } from '../../domain/types.js';
import { Hull } from './Hull.js';
import { landingDelay } from './landing.js';

/** A ship that has just been sunk: it shows whole, lists and goes under, and leaves its wreck. */
export function Sinking({ ship, landing }: { ship: Placement; landing: number }): ReactElement {
  return (
    <>
      <g data-wreck="" style={landingDelay(landing)}>
        <Hull ship={ship} sunk />
      </g>
      <g data-sinking="" style={landingDelay(landing)}>
        <Hull ship={ship} />
      </g>
    </>
  );
}
