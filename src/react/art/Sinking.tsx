import type { ReactElement } from 'react';
import type { Placement } from '../../domain/types.js';
import { Hull } from './Hull.js';
import { delayOf } from './landing.js';

type SinkingProps = {
  ship: Placement;
  /** When the shot that sinks it lands. */
  ms: number;
  /** Whether it was in sight already, and so stays until then. */
  inSight: boolean;
};

/** A ship that has just been sunk: it shows whole, lists and goes under, and leaves its wreck. */
export function Sinking({ ship, ms, inSight }: SinkingProps): ReactElement {
  return (
    <>
      <g data-wreck="" style={delayOf(ms)}>
        <Hull ship={ship} sunk />
      </g>
      <g data-sinking="" style={{ ...delayOf(ms), animationFillMode: inSight ? 'backwards' : undefined }}>
        <Hull ship={ship} />
      </g>
    </>
  );
}
