import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import { t } from '../../languages/current.js';

const land = keyframes`
  from { opacity: 0; transform: scale(2.2) rotate(-40deg); }
`;

const Picture = styled.svg`
  flex: none;
  overflow: visible;
  stroke: var(--brass);
  stroke-width: 1.2;
  stroke-linejoin: round;

  path {
    fill: var(--card);
    transform-box: fill-box;
    transform-origin: center;
  }

  [data-earned] {
    fill: #d9a72f;

    @media (forced-colors: active) {
      fill: var(--brass);
    }
  }

  &[data-awarding='true'] [data-earned] {
    animation: ${land} 450ms ease-out backwards;
  }
`;

const STAR = 'l3 6.9 7.5.7-5.7 5 1.7 7.3-6.5-3.9-6.5 3.9 1.7-7.3-5.7-5 7.5-.7z';

/** "2 of 3 stars". */
export const sayStars = (count: number, most: number): string =>
  t('{count} of {most, plural, one {# star} other {# stars}}', { count, most });

type StarRowProps = { earned: number; of?: number; size: number; isAwarding?: boolean };

/** Stars, filled as far as they are earned. It is only a picture. */
export function StarRow({ earned, of = 3, size, isAwarding }: StarRowProps): ReactElement {
  return (
    <Picture
      viewBox={`0 0 ${of * 24} 24`}
      width={of * size}
      height={size}
      aria-hidden="true"
      data-awarding={isAwarding}
    >
      {Array.from({ length: of }, (_, i) => (
        <path
          key={i}
          d={`M${i * 24 + 12} 2${STAR}`}
          data-earned={i < earned ? '' : undefined}
          style={{ animationDelay: `${i * 300}ms` }}
        />
      ))}
    </Picture>
  );
}
