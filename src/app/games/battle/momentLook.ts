import type { CSSProperties } from 'react';
import { css, keyframes, type RuleSet } from 'styled-components';
import type { Moment } from './useMoment.js';

/** A moment's times, for `momentLook` and whatever moves inside it. */
export function timesOf({ from, until }: Moment): CSSProperties {
  return { '--from': `${from}ms`, '--until': `${until}ms` } as CSSProperties;
}

const appear = keyframes`
  from { opacity: 0; }
`;

const vanish = keyframes`
  to { opacity: 0; }
`;

/** What comes and goes with a moment. Its words are drawn, as the page already has them as text in the log. */
export const momentLook: RuleSet = css`
  position: absolute;
  pointer-events: none;
  forced-color-adjust: none;
  animation:
    ${appear} 120ms var(--from) backwards,
    ${vanish} 200ms calc(var(--until) - 200ms) forwards;

  [data-words]::before {
    content: attr(data-words);
  }
`;
