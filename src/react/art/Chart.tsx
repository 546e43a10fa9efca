import { memo, type NamedExoticComponent } from 'react';
import type { GridSize } from '../../domain/types.js';
import { COLOURS } from './colours.js';

type FrameProps = GridSize & { thickness: number };

const HAIRLINE = { vectorEffect: 'non-scaling-stroke', strokeWidth: 1 };

const count = (length: number): number[] => [...Array(length).keys()];

/** Depth lines round two opposite corners. Each runs from edge to edge, so none needs clipping. */
function contours(width: number, height: number): string {
  const STEPS = 36;
  const line = (ring: number, corner: 0 | 1): string => {
    const points = count(STEPS + 1).map((step) => {
      const angle = ((step / STEPS) * Math.PI) / 2;
      const wobble =
        0.07 * Math.sin(angle * 6 + corner * 2 + ring * 0.5) + 0.03 * Math.sin(angle * 15 + ring);
      const radius = (0.14 + ring * 0.095) * (1 + wobble * (1.5 - ring * 0.2));
      const [x, y] = [radius * Math.cos(angle), radius * Math.sin(angle)];
      return `${Math.round(width * (corner ? x : 1 - x))} ${Math.round(height * (corner ? 1 - y : y))}`;
    });
    return `M${points.join('L')}`;
  };
  return count(5)
    .map((ring) => line(ring, 0) + line(ring, 1))
    .join('');
}

/** The water of a sea chart, with its contours and grid lines. */
export const Sea: NamedExoticComponent<GridSize> = memo(function Sea({ rows, cols }: GridSize) {
  const [width, height] = [cols * 100, rows * 100];
  const lines = [
    ...count(cols).map((col) => `M${col * 100} 0v${height}`),
    ...count(rows).map((row) => `M0 ${row * 100}h${width}`),
  ];
  return (
    <g style={{ fill: 'none', stroke: 'none' }}>
      <path d={`M0 0h${width}v${height}H0z`} style={{ fill: COLOURS.water }} />
      <path
        d={contours(width, height)}
        style={{ stroke: COLOURS.contour }}
        strokeOpacity={0.2}
        {...HAIRLINE}
      />
      <path
        d={lines.join('')}
        style={{ stroke: COLOURS.ink, strokeOpacity: 'var(--_lines, 0.18)' }}
        {...HAIRLINE}
      />
    </g>
  );
});

/** The chequered frame of a sea chart. */
export const Frame: NamedExoticComponent<FrameProps> = memo(function Frame({
  rows,
  cols,
  thickness,
}: FrameProps) {
  const [width, height] = [cols * 100, rows * 100];
  const bars = [
    ...count(cols).map((col) => `M${col * 100} ${col % 2 ? height : -thickness}h100v${thickness}h-100z`),
    ...count(rows).map((row) => `M${row % 2 ? width : -thickness} ${row * 100}v100h${thickness}v-100z`),
  ];
  const inner = `M0 0h${width}v${height}H0z`;
  const outer = `M${-thickness} ${-thickness}H${width + thickness}V${height + thickness}H${-thickness}z`;
  return (
    <g style={{ fill: 'none', stroke: 'none' }}>
      <path d={bars.join('')} style={{ fill: COLOURS.ink }} />
      <path d={inner + outer} style={{ stroke: COLOURS.ink }} {...HAIRLINE} strokeWidth={1.25} />
    </g>
  );
});
