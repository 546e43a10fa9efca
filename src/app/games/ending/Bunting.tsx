import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { keyframes, styled } from 'styled-components';
import { COMPACT } from '../../controls/media.js';

const FLAG_COLOURS = ['#c2371f', '#14293d', '#e0b658', '#1f6f78', '#fbf7ec'];
const FLAGS = 130;

const unfurl = keyframes`
  from { clip-path: inset(0 50%); }
  to { clip-path: inset(0); }
`;

const Line = styled.svg`
  position: absolute;
  z-index: 5;
  top: 53px;
  left: 0;
  width: 100%;
  height: 17px;
  pointer-events: none;
  animation: ${unfurl} 1400ms ease-out;

  @media ${COMPACT} {
    top: 36px;
    height: 11px;
  }
`;

/** Signal flags for a victory. They hang from the header's rule, clear of the portraits, and move nothing. */
export function Bunting(): ReactElement {
  const colour = (i: number): string => FLAG_COLOURS[i % FLAG_COLOURS.length]!;
  return createPortal(
    <Line
      viewBox={`0 0 ${FLAGS * 32} 22`}
      preserveAspectRatio="xMidYMin slice"
      aria-hidden="true"
      stroke="#14293d"
    >
      {Array.from({ length: FLAGS }, (_, i) => (
        <g key={i} transform={`translate(${i * 32 + 6} 0)`}>
          <path d={i % 3 === 1 ? 'M0 0h20L10 21z' : 'M0 0h20v19H0z'} fill={colour(i)} />
          {i % 3 !== 1 && (
            <path d={i % 3 === 0 ? 'M6 6h8v7H6z' : 'M0 0l20 19H0z'} fill={colour(i + 2)} stroke="none" />
          )}
        </g>
      ))}
    </Line>,
    document.body,
  );
}
