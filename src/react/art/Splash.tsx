import type { CSSProperties, ReactNode } from 'react';
import { COLOURS } from './colours.js';
import { delayOf, type Landing } from './landing.js';

const RIPPLE = { boxShadow: `inset 0 0 0 2px ${COLOURS.contour}` };
const FLASH = { background: COLOURS.hit };

/** The ripples and flashes of the latest shots, which the grid's styles place and animate. */
export function Splash({ landings }: { landings: readonly Landing[] }): ReactNode {
  return landings.map(({ at, result, ms }, i) => {
    const style = {
      '--_row': at.row,
      '--_col': at.col,
      ...delayOf(ms),
      ...(result === 'miss' ? RIPPLE : FLASH),
    };
    return <span key={i} data-splash="" style={style as CSSProperties} />;
  });
}
