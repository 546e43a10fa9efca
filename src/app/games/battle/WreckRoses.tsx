import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import type { GridSize, Placement } from '../../../domain/types.js';
import { placing } from '../../../react/art/Hull.js';
import { delayOf } from '../../../react/art/landing.js';
import { geometryOf } from '../../../react/grid/geometry.js';
import type { Moment } from './useMoment.js';

const open = keyframes`
  from { opacity: 1; transform: scale(0.3) rotate(-12deg); }
  60% { opacity: 0.9; }
`;

const Rose = styled.g`
  opacity: 0;
  fill: none;
  animation: ${open} 950ms cubic-bezier(0.2, 0.6, 0.4, 1);
`;

const POINTS = Array.from({ length: 16 }, (_, i) => i);

/** A compass card round the origin, with its rhumb lines. It is open in the middle, where the ship goes down. */
function card(radius: number, reach: number): ReactElement {
  return (
    <>
      <circle r={radius} strokeWidth={5} />
      <circle r={radius + 12} strokeWidth={14} pathLength={64} strokeDasharray="1" />
      <circle r={radius + 24} strokeWidth={3} />
      {POINTS.map((point) => (
        <g key={point} transform={`rotate(${point * 22.5}) translate(${radius + 24})`}>
          <path d={`M0 0H${point % 2 ? reach / 2 : reach}`} strokeWidth={2.5} />
          {point % 2 === 0 && <path d={`M0-15L${point % 4 ? 55 : 100} 0 0 15Z`} fill="currentColor" />}
        </g>
      ))}
    </>
  );
}

const middleOf = (ship: Placement): string => placing(ship, ship.length * 50);

type WreckRosesProps = { moment: Moment; size: GridSize; isOwn: boolean };

/** A compass rose that opens round each ship as it sinks. The lines of the last one cross the whole chart. */
export function WreckRoses({ moment, size, isOwn }: WreckRosesProps): ReactElement {
  const { gutter, width, height } = geometryOf(size);
  const reach = moment.afloat > 0 ? 170 : 2 * Math.max(width, height);
  return (
    <svg aria-hidden="true" viewBox={`${-gutter} ${-gutter} ${width} ${height}`}>
      <g stroke="currentColor" style={{ color: isOwn ? 'var(--hit)' : 'var(--brass)' }}>
        {moment.landings.map(({ ship, ms }, i) => (
          <g key={i} transform={middleOf(ship!)}>
            <Rose style={delayOf(ms)}>{card(ship!.length * 50 + 30, reach)}</Rose>
          </g>
        ))}
      </g>
    </svg>
  );
}
