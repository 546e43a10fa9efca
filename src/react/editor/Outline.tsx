import type { ReactElement } from 'react';
import { cellAlong } from '../../domain/grid/placements.js';
import type { Placement } from '../../domain/types.js';
import { COLOURS } from '../art/colours.js';
import { Hull } from '../art/Hull.js';
import { SquareArt } from '../art/marks.js';

/** An outline round a ship's squares, drawn from its first. A preview has a hull in it, crossed out if illegal. */
export function Outline({
  ship,
  kind,
}: {
  ship: Placement;
  kind: 'chosen' | 'legal' | 'illegal';
}): ReactElement {
  const here = { ...ship, at: { row: 0, col: 0 } };
  const end = cellAlong(here, ship.length - 1);
  const colour = { chosen: COLOURS.lastShot, legal: COLOURS.contour, illegal: COLOURS.hit }[kind];
  return (
    <SquareArt>
      <g transform="translate(-50 -50)" style={{ stroke: colour, fill: colour }} strokeWidth={5}>
        <rect
          x={3}
          y={3}
          width={end.col * 100 + 94}
          height={end.row * 100 + 94}
          rx={12}
          fillOpacity={kind === 'chosen' ? 0 : 0.22}
          strokeDasharray={kind === 'illegal' ? '14 10' : undefined}
        />
        {kind !== 'chosen' && (
          <g opacity={0.7}>
            <Hull ship={here} />
          </g>
        )}
        {kind === 'illegal' && (
          <path d={`M${end.col * 50 + 22} ${end.row * 50 + 22}l56 56m0-56-56 56`} strokeWidth={11} />
        )}
      </g>
    </SquareArt>
  );
}
