import type { Heading, Weapon } from '../../domain/types.js';
import { HEADINGS } from '../../domain/rules/weapons.js';
import { memo, type NamedExoticComponent, type ReactElement } from 'react';

const DRAWINGS: Record<Weapon | 'shot', ReactElement> = {
  shot: <path d="M-6 0a6 6 0 1 0 12 0A6 6 0 1 0-6 0M0-10v6M0 10V4M-10 0h6M10 0H4" />,
  sonar: (
    <>
      <path d="M-4.5-4a6 6 0 0 0 0 8M4.5-4a6 6 0 0 1 0 8M-7.5-7a10.3 10.3 0 0 0 0 14M7.5-7a10.3 10.3 0 0 1 0 14" />
      <path d="M0 0h0" strokeWidth={4} />
    </>
  ),
  torpedo: <path d="M-6.5 0-3-3H6.5C9-3 11-1.5 11 0S9 3 6.5 3H-3zM-6.5 0-11-4V4zM5.5-3V3" />,
  barrage: <path d="M-7-7h0M0-7h0M7-7h0M-7 0h0M0 0h0M7 0h0M-7 7h0M0 7h0M7 7h0" strokeWidth={4} />,
};

type WeaponIconProps = { weapon?: Weapon; heading?: Heading };

/** A weapon's sign, or with none the plain shot's, in the colour of the text. A torpedo points the way that it runs. */
export const WeaponIcon: NamedExoticComponent<WeaponIconProps> = memo(function WeaponIcon({
  weapon,
  heading = 'right',
}: WeaponIconProps) {
  return (
    <svg
      viewBox="-12 -12 24 24"
      width="1.25em"
      height="1.25em"
      aria-hidden="true"
      fill="none"
      stroke="currentColor"
      strokeWidth={1.7}
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ verticalAlign: '-0.28em' }}
    >
      <g transform={weapon === 'torpedo' ? `rotate(${90 * HEADINGS.indexOf(heading)})` : undefined}>
        {DRAWINGS[weapon ?? 'shot']}
      </g>
    </svg>
  );
});
