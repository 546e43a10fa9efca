import type { ReactElement, ReactNode } from 'react';
import type { MarkedSquare } from '../../puzzle/readMarks.js';
import { SquareArt } from '../../react/art/SquareArt.js';
import { PieceShape } from './PieceShape.js';

const cachedMarks = new Map<string, ReactNode>();

/** A square's drawing, made once for each look so that the square is not drawn again. */
export function markFor(
  { mark, piece, given, touching }: MarkedSquare,
  underHull: boolean,
  pencilled: boolean,
): ReactNode {
  const key = String([mark, piece, given, touching, underHull, pencilled]);
  if (!cachedMarks.has(key)) {
    const colour = touching
      ? 'var(--hit)'
      : pencilled
        ? 'var(--brass)'
        : piece === 'water' && !given
          ? 'var(--odds)'
          : 'var(--ink)';
    const art = (
      <SquareArt>
        {given && <path d="M-50-50h100v100h-100z" opacity={0.15} style={{ fill: 'var(--ink)' }} />}
        {given && <path d="M-50-50h24l-24 24z" style={{ fill: 'var(--ink)' }} />}
        {pencilled && (
          <path
            d="M-42-42h84v84h-84z"
            fill="none"
            strokeWidth={3}
            strokeDasharray="8 7"
            style={{ stroke: 'var(--brass)' }}
          />
        )}
        <g
          transform={pencilled ? 'scale(0.7)' : undefined}
          style={{ color: colour }}
          opacity={piece === 'water' && !given ? 0.6 : 1}
        >
          {!underHull && <PieceShape piece={piece} />}
        </g>
        {touching && (
          <path
            d="M0-16v18m0 12v1"
            strokeWidth={8}
            strokeLinecap="round"
            style={{ stroke: 'var(--paper)' }}
          />
        )}
      </SquareArt>
    );
    cachedMarks.set(key, mark === 'unknown' && !piece ? null : art);
  }
  return cachedMarks.get(key);
}

function highlight(colour: string, fill: number, dashes?: string, inside?: ReactNode): ReactElement {
  return (
    <SquareArt>
      <path
        d="M-45-45h90v90h-90z"
        strokeWidth={7}
        fillOpacity={fill}
        strokeDasharray={dashes}
        style={{ fill: colour, stroke: colour }}
      />
      <g style={{ color: colour }}>{inside}</g>
    </SquareArt>
  );
}

/** What a hint draws over the squares that it names. */
export const HIGHLIGHTS: Record<'wrong' | 'ship' | 'water' | 'basis', ReactElement> = {
  wrong: highlight(
    'var(--hit)',
    0.15,
    undefined,
    <path d="M-45-45l90 90m0-90-90 90" stroke="currentColor" strokeWidth={7} />,
  ),
  ship: highlight('var(--brass)', 0.25, undefined, <PieceShape piece={null} />),
  water: highlight('var(--odds)', 0.2, undefined, <PieceShape piece="water" />),
  basis: highlight('var(--soft)', 0.08, '7 11'),
};
