import type { CSSProperties, ReactNode } from 'react';
import type { Shot } from '../../domain/types.js';
import { startOfVolley } from '../../domain/views/volleys.js';
import { COLOURS } from './colours.js';
import { landingDelay } from './landing.js';

const RIPPLE = { boxShadow: `inset 0 0 0 2px ${COLOURS.contour}` };
const FLASH = { background: COLOURS.hit };

/** The ripples and flashes of the latest shots, which the grid's styles place and animate. */
export function Splash({ shots }: { shots: readonly Shot[] }): ReactNode {
  return shots.slice(startOfVolley(shots, shots.length - 1)).map(({ at, result }, i) => {
    const style = {
      '--_row': at.row,
      '--_col': at.col,
      ...landingDelay(i),
      ...(result === 'miss' ? RIPPLE : FLASH),
    };
    return <span key={`${shots.length} ${i}`} data-splash="" style={style as CSSProperties} />;
  });
}
