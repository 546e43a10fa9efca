import type { ReactElement } from 'react';
import { cellAlong } from '../../domain/grid/placements.js';
import type { Placement } from '../../domain/types.js';
import { COLOURS } from '../art/colours.js';
import { SquareArt } from '../art/SquareArt.js';
import type { BoardSkin } from '../skin.js';
import { LooseShip } from './LooseShip.js';

/** An outline round a ship's squares, drawn from its first. A preview has the ship in it, crossed out if illegal. */
export function Outline({
  ship,
  kind,
  skin,
}: {
  ship: Required<Placement>;
  kind: 'chosen' | 'legal' | 'illegal';
  skin: BoardSkin;
}): ReactElement {
  const end = cellAlong({ ...ship, at: { row: 0, col: 0 } }, ship.length - 1);
  const colour = { chosen: COLOURS.lastShot, legal: COLOURS.contour, illegal: COLOURS.hit }[kind];
  // Not set on the group, where a host's ship would inherit it.
  const paint = { stroke: colour, fill: colour };
  return (
    <SquareArt>
      <g transform="translate(-50 -50)">
        <rect
          x={3}
          y={3}
          width={end.col * 100 + 94}
          height={end.row * 100 + 94}
          rx={12}
          style={paint}
          strokeWidth={5}
          fillOpacity={kind === 'chosen' ? 0 : 0.22}
          strokeDasharray={kind === 'illegal' ? '14 10' : undefined}
        />
        {kind !== 'chosen' && (
          <g opacity={0.7}>
            <LooseShip ship={ship} direction={ship.direction} skin={skin} />
          </g>
        )}
        {kind === 'illegal' && (
          <path
            d={`M${end.col * 50 + 22} ${end.row * 50 + 22}l56 56m0-56-56 56`}
            style={paint}
            strokeWidth={11}
          />
        )}
      </g>
    </SquareArt>
  );
}
