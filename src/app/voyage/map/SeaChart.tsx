import { memo, useId, useMemo, type NamedExoticComponent, type ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import type { SeaId } from '../mission.js';
import { MAPS } from './coasts.js';
import { coursePath, HEIGHT, landPath, pointsOn, WIDTH } from './drawing.js';

const sail = keyframes`
  from { stroke-dashoffset: 1; }
`;

const Picture = styled.svg`
  display: block;
  width: 100%;
  background: var(--water);
  fill: none;
  stroke: var(--ink);
  stroke-linecap: round;
  stroke-linejoin: round;

  [data-sailed] {
    stroke: var(--hit);
    stroke-width: 4;
    stroke-dasharray: 1;
    animation: ${sail} 900ms ease-out;
  }
`;

/** How far from the coast each line of the shallows runs, and how dark it is. */
const SHALLOWS = [
  [23, 0.16],
  [14, 0.28],
  [7, 0.45],
] as const;

const turns = (count: number): number[] => Array.from({ length: count }, (_, i) => (360 * i) / count);

function CompassRose(): ReactElement {
  const point = (angle: number, length: number): ReactElement => (
    <g key={angle} transform={`rotate(${angle})`}>
      <path d={`M0 0V${-length}l-8 ${length - 8}z`} style={{ fill: 'var(--card)' }} />
      <path
        d={`M0 0V${-length}l8 ${length - 8}z`}
        style={{ fill: angle === 0 ? 'var(--hit)' : 'var(--ink)' }}
      />
    </g>
  );
  return (
    <g strokeWidth={0.9}>
      <circle r={46} style={{ fill: 'var(--card)' }} fillOpacity={0.75} />
      <circle r={42.5} strokeWidth={7} pathLength={320} strokeDasharray="1 9" strokeLinecap="butt" />
      <circle r={39} />
      {turns(4).map((angle) => point(angle + 45, 38))}
      {turns(4).map((angle) => point(angle, angle === 0 ? 70 : 58))}
      <circle r={3.5} style={{ fill: 'var(--brass)' }} />
    </g>
  );
}

/** A sea's map, with the course drawn in red for so many legs. It is only a picture. */
export const SeaChart: NamedExoticComponent<{ sea: SeaId; legs: number }> = memo(function SeaChart({
  sea,
  legs,
}: {
  sea: SeaId;
  legs: number;
}) {
  const map = MAPS[sea];
  const land = useMemo(() => landPath(map), [map]);
  const id = useId();
  const coast = `#${id}coast`;
  const atCompass = `translate(${pointsOn(map, map.compass)[0]})`;
  return (
    <Picture viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <defs>
        <path id={`${id}coast`} d={land} />
        <clipPath id={`${id}land`}>
          <use href={coast} />
        </clipPath>
      </defs>
      {/* A wide stroke under a slightly narrower one of water leaves a fine line that follows the coast. */}
      {SHALLOWS.map(([distance, opacity]) => (
        <g key={distance}>
          <use
            href={coast}
            strokeWidth={2 * distance + 2}
            strokeOpacity={opacity}
            style={{ stroke: 'var(--odds)' }}
          />
          <use href={coast} strokeWidth={2 * distance} style={{ stroke: 'var(--water)' }} />
        </g>
      ))}
      <use href={coast} transform="translate(1.2 1.6)" stroke="none" style={{ fill: 'var(--ink)' }} />
      <use href={coast} stroke="none" style={{ fill: 'var(--land)' }} />
      <g clipPath={`url(#${id}land)`} strokeOpacity={0.13} style={{ stroke: 'var(--brass)' }}>
        {[34, 18, 7].map((width) => (
          <use key={width} href={coast} strokeWidth={width} />
        ))}
      </g>
      <use href={coast} strokeWidth={1.3} />
      <g transform={atCompass} strokeWidth={0.7} strokeOpacity={0.2}>
        {turns(16).map((angle, i) => (
          <path
            key={angle}
            d="M0 0V-1300"
            transform={`rotate(${angle})`}
            style={i % 2 ? { stroke: 'var(--hit)' } : undefined}
          />
        ))}
      </g>
      <g transform={atCompass}>
        <CompassRose />
      </g>
      <path d={coursePath(map)} strokeWidth={3} strokeDasharray="0 10" />
      <path key={sea} d={coursePath(map, legs)} pathLength={1} data-sailed />
      <g strokeLinecap="butt" strokeLinejoin="miter">
        <rect width={WIDTH} height={HEIGHT} strokeWidth={18} />
        <rect
          x={4.5}
          y={4.5}
          width={WIDTH - 9}
          height={HEIGHT - 9}
          strokeWidth={5}
          strokeDasharray="35.5"
          style={{ stroke: 'var(--card)' }}
        />
      </g>
    </Picture>
  );
});
