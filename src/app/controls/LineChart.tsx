import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Caption, Card, HeadingRow } from '../../ui/controls.js';

const Plot = styled.div`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 10px;
  direction: ltr;

  & > div {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    margin-block: -0.5em;
    color: var(--soft);
    font-size: 12px;
    line-height: 1;
    text-align: right;
  }

  svg {
    width: 100%;
    height: var(--plot-height, 96px);
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  path {
    vector-effect: non-scaling-stroke;
  }
`;

type LineChartProps = {
  title: string;
  /** What the chart shows, in figures. */
  summary: string;
  values: readonly number[];
  /** The bottom and top of the scale. */
  range: readonly [number, number];
  format(value: number): string;
  /** The index of a value to draw a line through. */
  marked?: number;
  dotted?: boolean;
};

/** Values in order, against a scale with its bottom, middle and top named. With none, it is only its title and summary. */
export function LineChart({
  title,
  summary,
  values,
  range: [low, high],
  format,
  marked,
  dotted,
}: LineChartProps): ReactElement {
  const hasValues = values.length > 0;
  const xOf = (i: number): number => (values.length > 1 ? (100 * i) / (values.length - 1) : 50);
  const points = values.map((value, i) => `${xOf(i)} ${(100 * (high - value)) / (high - low)}`);
  return (
    <Card $gap={14}>
      <HeadingRow style={{ flexWrap: 'wrap', rowGap: 0 }}>
        <Caption>{title}</Caption>
        <b aria-hidden={hasValues}>{summary}</b>
      </HeadingRow>
      {hasValues && (
        <Plot role="img" aria-label={`${title}: ${summary}`}>
          <div>
            {[high, (high + low) / 2, low].map((value) => (
              <span key={value}>{format(value)}</span>
            ))}
          </div>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <path d="M0 0h100M0 50h100M0 100h100" style={{ stroke: 'var(--rule)' }} />
            {marked !== undefined && (
              <path
                d={`M${xOf(marked)} 0v100`}
                strokeDasharray="3 4"
                strokeWidth={1.5}
                style={{ stroke: 'var(--brass)' }}
              />
            )}
            <path d={`M${points.join('L')}`} strokeWidth={2} style={{ stroke: 'var(--odds)' }} />
            {dotted && (
              <path
                d={points.map((point) => `M${point}h0`).join('')}
                strokeWidth={6}
                style={{ stroke: 'var(--odds)' }}
              />
            )}
          </svg>
        </Plot>
      )}
    </Card>
  );
}
