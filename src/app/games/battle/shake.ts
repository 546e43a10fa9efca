import { css, keyframes, type RuleSet } from 'styled-components';
import { Sheet } from '../../../react/grid/styles.js';

/** How long the boards shake on Reset. */
const SHAKE_MS = 380;

const rattle = keyframes`
  15% { transform: translateX(-8px) rotate(-0.8deg); }
  35% { transform: translateX(7px) rotate(0.7deg); }
  55% { transform: translateX(-5px) rotate(-0.4deg); }
  75% { transform: translateX(3px); }
`;

const fallOff = keyframes`
  to { opacity: 0; transform: translateY(40px); }
`;

/** Shakes the boards inside an element marked `data-shaking`, and their marks off them. */
export const shakesClear: RuleSet = css`
  &[data-shaking] ${Sheet} {
    animation: ${rattle} ${SHAKE_MS}ms;
  }

  &[data-shaking] :is([data-marks], [role='gridcell'] > *) {
    animation: ${fallOff} ${SHAKE_MS}ms ease-in forwards;
  }
`;

/** How long to wait for a shake, which is not at all for someone who has asked for less motion. */
export function shakeTime(): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : SHAKE_MS;
}
