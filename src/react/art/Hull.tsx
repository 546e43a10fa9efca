import { memo, type NamedExoticComponent } from 'react';
import type { Placement } from '../../domain/index.js';
import { COLOURS } from './colours.js';
import { CLEARANCE, hullShape } from './hullShapes.js';

type HullProps = { ship: Placement; sunk?: boolean };

/** The transform that lays the x axis along a ship, from so far inside its first square. */
export function placing({ at, direction }: Placement, inset: number): string {
  return `translate(${at.col * 100 + 50} ${at.row * 100 + 50}) rotate(${direction === 'vertical' ? 90 : 0}) translate(${inset - 50})`;
}

/** A ship from above, for an SVG of 100 units to a square. A sunk one is hatched. */
export const Hull: NamedExoticComponent<HullProps> = memo(function Hull({ ship, sunk }: HullProps) {
  const { length, name = '' } = ship;
  const { outline, deck, fittings, hatching } = hullShape(name, length);

  return (
    <g
      transform={placing(ship, CLEARANCE)}
      style={{ fill: COLOURS.hull, stroke: sunk ? COLOURS.hit : COLOURS.ink }}
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      <path d={outline} strokeWidth={4.5} />
      <path d={sunk ? hatching : deck} strokeWidth={2.8} strokeOpacity={0.65} />
      <path d={fittings} strokeWidth={3} />
    </g>
  );
});
