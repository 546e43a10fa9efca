import type { ReactElement, ReactNode } from 'react';
import type { Shot } from '../../domain/index.js';
import { COLOURS } from './colours.js';

/** Fills one square with a drawing that runs from -50 to 50 each way. It may spill over the edges. */
export function SquareArt({ children }: { children: ReactNode }): ReactElement {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}

const BURST =
  'M0-35 5.7-13.9 21.2-21.2 13.9-5.7 35 0 13.9 5.7 21.2 21.2 5.7 13.9 0 35-5.7 13.9-21.2 21.2-13.9 5.7-35 0-13.9-5.7-21.2-21.2-5.7-13.9z';

const SYMBOLS = {
  miss: <circle r={11} strokeWidth={4.5} style={{ fill: 'none', stroke: COLOURS.miss }} />,
  hit: (
    <>
      <path
        d={BURST}
        strokeWidth={6}
        strokeLinejoin="round"
        paintOrder="stroke"
        style={{ fill: COLOURS.hit, stroke: COLOURS.hull }}
      />
      <circle r={6} style={{ fill: COLOURS.hull }} />
    </>
  ),
  sunk: null, // the hatched hull says it
};

function latest(result: Shot['result']): ReactElement {
  return (
    <SquareArt>
      {SYMBOLS[result]}
      <circle r={43} strokeWidth={4} style={{ fill: 'none', stroke: COLOURS.lastShot }} />
    </SquareArt>
  );
}

// Made once, so that a square whose mark is unchanged is not drawn again.
const EARLIER = {
  miss: <SquareArt>{SYMBOLS.miss}</SquareArt>,
  hit: <SquareArt>{SYMBOLS.hit}</SquareArt>,
  sunk: null,
};
const LATEST = { miss: latest('miss'), hit: latest('hit'), sunk: latest('sunk') };

/** The mark of a shot: a ring for a miss, a burst for a hit. The latest is circled. */
export function shotMark(result: Shot['result'], isLatest: boolean): ReactNode {
  return (isLatest ? LATEST : EARLIER)[result];
}
