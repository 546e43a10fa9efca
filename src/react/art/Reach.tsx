import type { ReactElement } from 'react';
import { sameCoord } from '../../domain/grid/coords.js';
import { areaOf, reachOf } from '../../domain/rules/weapons.js';
import type { Move, OpponentView } from '../../domain/types.js';
import { COLOURS } from './colours.js';
import { aiming, TORPEDO } from './Torpedo.js';

/** What each weapon puts on a square that it would reach. */
const SIGNS = {
  shot: 'M-30 0h18m24 0h18M0-30v18m0 24v18',
  sonar: 'M0 0h.1M-16-15a22 22 0 0 0 0 30m32 0a22 22 0 0 0 0-30',
  torpedo: 'M-8-16 9 0-8 16',
  barrage: 'M-21 0h13m16 0h13M0-21v13m0 16v13',
};

/** A move that is being aimed: a dashed line round all that it covers, and a sign on each untried square. */
export function Reach({
  view,
  move,
}: {
  view: Pick<OpponentView, 'rules' | 'shots'>;
  move: Move;
}): ReactElement {
  const { weapon, heading } = move;
  const covered = [move, ...areaOf(move, view.rules)];
  const [rows, cols] = [covered.map(({ row }) => row * 100), covered.map(({ col }) => col * 100)];
  const [top, left] = [Math.min(...rows), Math.min(...cols)];
  const reached = reachOf(view, move);
  // The torpedo itself marks the square at which it enters.
  const signed = reached.filter((at) => weapon !== 'torpedo' || !sameCoord(at, move));
  const colour = weapon === 'sonar' ? COLOURS.contour : COLOURS.lastShot;
  return (
    <g
      data-reach={weapon ?? 'shot'}
      opacity={reached.length > 0 ? 1 : 0.5}
      strokeWidth={5}
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ fill: colour, stroke: colour }}
    >
      <rect
        x={left + 4}
        y={top + 4}
        width={Math.max(...cols) - left + 92}
        height={Math.max(...rows) - top + 92}
        rx={14}
        fillOpacity={0.14}
        strokeDasharray="14 11"
      />
      {signed.map((at, i) => (
        <path key={i} d={SIGNS[weapon ?? 'shot']} transform={aiming({ ...at, heading })} fillOpacity={0} />
      ))}
      {weapon === 'torpedo' && <g transform={aiming(move)}>{TORPEDO}</g>}
    </g>
  );
}
