import { memo, type NamedExoticComponent } from 'react';
import { isLand } from '../../domain/grid/coords.js';
import type { Waters } from '../../domain/types.js';
import { coastOf } from './coast.js';
import { COLOURS } from './colours.js';

const SHOAL = { fill: `color-mix(in srgb, ${COLOURS.hull} 70%, transparent)`, stroke: COLOURS.contour };
const RELIEF = `color-mix(in srgb, var(--_relief, ${COLOURS.lastShot}) 75%, ${COLOURS.ink})`;
// The dashes of a wide line are strokes that run downhill.
const SLOPE = {
  style: { fill: RELIEF },
  fillOpacity: 0.14,
  strokeOpacity: 0.55,
  strokeWidth: 9,
  strokeDasharray: '1.2 4.6',
};

/** The land, as a chart shows it: a shoal inside a dotted line, an ink coast, and hills shaded with short strokes. */
export const Islands: NamedExoticComponent<Waters> = memo(function Islands({
  rows,
  cols,
  islands = [],
}: Waters) {
  const [coast, slope] = [coastOf(islands, 9), coastOf(islands, 29, 0.9)];
  // A higher hill stands wherever four squares of land meet.
  const inland = islands.filter(({ row, col }) =>
    [
      { row: row + 1, col },
      { row, col: col + 1 },
      { row: row + 1, col: col + 1 },
    ].every((at) => isLand(at, { rows, cols, islands })),
  );
  return (
    // An inner svg keeps the shoals off the frame.
    <svg data-land="" width={cols * 100} height={rows * 100} strokeLinejoin="round" style={{ fill: 'none' }}>
      <path
        d={coastOf(islands, -5, 0.7)}
        style={SHOAL}
        strokeWidth={2.4}
        strokeDasharray="0 7"
        strokeLinecap="round"
      />
      <path d={coast} transform="translate(1.5 2)" style={{ fill: COLOURS.ink }} />
      <path d={coast} style={{ fill: COLOURS.land, stroke: COLOURS.ink }} strokeWidth={2.4} />
      {/* A hairline keeps the coast on the smallest board. */}
      <path d={coast} style={{ stroke: COLOURS.ink }} strokeWidth={0.7} vectorEffect="non-scaling-stroke" />
      <g style={{ stroke: RELIEF }}>
        <path d={slope} {...SLOPE} />
        <path d={coastOf(inland, 20)} transform="translate(50 50)" {...SLOPE} />
        <path d={coastOf(islands, 19)} strokeOpacity={0.35} strokeWidth={1.1} />
        <path
          d={coastOf(islands, 41, 0.8)}
          style={{ fill: RELIEF }}
          fillOpacity={0.2}
          strokeOpacity={0.6}
          strokeWidth={1.2}
        />
      </g>
    </svg>
  );
});
