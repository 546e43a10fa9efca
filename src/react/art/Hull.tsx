import { memo, type NamedExoticComponent, type ReactElement, type ReactNode } from 'react';
import type { Placement } from '../../domain/types.js';
import { COLOURS } from './colours.js';
import { CLEARANCE, hullShape } from './hullShapes.js';

type HullProps = { ship: Placement; sunk?: boolean };

const AFLOAT = { fill: COLOURS.hull, stroke: COLOURS.ink };
const WRECK = { fill: `color-mix(in srgb, ${COLOURS.hit} 60%, black)`, stroke: COLOURS.hit };

/** The transform that lays the x axis along a ship, from so far inside its first square. */
export function placing({ at, direction }: Placement, inset: number): string {
  return `translate(${at.col * 100 + 50} ${at.row * 100 + 50}) rotate(${direction === 'vertical' ? 90 : 0}) translate(${inset - 50})`;
}

/** Lays a host's drawing of a ship, which runs from (0, 0) to the right, on the ship's squares. */
export function Sprite({ ship, children }: { ship: Placement; children: ReactNode }): ReactElement {
  return <g transform={`${placing(ship, 0)} translate(0 -50)`}>{children}</g>;
}

/** A ship from above, for an SVG of 100 units to a square. A sunk one is dark and filled. */
export const Hull: NamedExoticComponent<HullProps> = memo(function Hull({ ship, sunk }: HullProps) {
  const { length, name = '' } = ship;
  const { outline, deck, fittings } = hullShape(name, length);

  return (
    <g
      transform={placing(ship, CLEARANCE)}
      style={sunk ? WRECK : AFLOAT}
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      <path d={outline} strokeWidth={sunk ? 7 : 4.5} />
      <path d={deck} strokeWidth={2.8} strokeOpacity={0.65} />
      <path d={fittings} strokeWidth={3} />
    </g>
  );
});
