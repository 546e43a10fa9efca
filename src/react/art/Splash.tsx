import { useDeferredValue, type CSSProperties, type ReactNode } from 'react';
import type { Shot } from '../../domain/index.js';
import { COLOURS } from './colours.js';

const RIPPLE = { boxShadow: `inset 0 0 0 2px ${COLOURS.contour}` };
const FLASH = { background: COLOURS.hit };

/** The ripple or flash of the latest shot, which the grid's styles place and animate. It follows the mark by a frame. */
export function Splash({ shots }: { shots: readonly Shot[] }): ReactNode {
  const shown = useDeferredValue(shots);
  const shot = shown.at(-1);
  if (!shot) return null;
  const style = {
    '--_row': shot.at.row,
    '--_col': shot.at.col,
    ...(shot.result === 'miss' ? RIPPLE : FLASH),
  };
  return <span key={shown.length} data-splash="" style={style as CSSProperties} />;
}
