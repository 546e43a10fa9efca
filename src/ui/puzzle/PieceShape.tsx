import type { Piece } from '../../puzzle/pieces.js';
import type { ReactElement } from 'react';

const END = 'M44-32v64h-36q-34-6-48-32 14-26 48-32z';
const TURNS = { left: 0, top: 90, right: 180, bottom: 270 };

/** A piece in `currentColor`, for a square that runs from -50 to 50. Null is ship of a shape not yet known. */
export function PieceShape({ piece }: { piece: Piece | null }): ReactElement {
  if (piece === 'water') {
    return (
      <path
        d="M-24-7q8-9 16 0t16 0 16 0M-24 11q8-9 16 0t16 0 16 0"
        fill="none"
        stroke="currentColor"
        strokeWidth={5}
        strokeLinecap="round"
      />
    );
  }
  if (piece === null) return <rect x={-23} y={-23} width={46} height={46} rx={13} fill="currentColor" />;
  if (piece === 'single') return <circle r={32} fill="currentColor" />;
  if (piece === 'middle') return <path d="M-34-34h68v68h-68z" fill="currentColor" />;
  return <path d={END} transform={`rotate(${TURNS[piece]})`} fill="currentColor" />;
}
