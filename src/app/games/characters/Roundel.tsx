import { memo, type NamedExoticComponent, type ReactNode } from 'react';

// Portraits keep these colours in the dark theme too.
export const NAVY = '#14293d';
export const IVORY = '#fbf7ec';
export const GOLD = '#d9a62e';
export const RED = '#c2371f';
export const TEAL = '#1f6f78';

/** A peaked cap, which several characters wear. */
export const peakedCap = (crown: string): ReactNode => (
  <>
    <path d="M19 24q-6-3-4-7 17-11 34 0 2 4-4 7z" fill={crown} />
    <path d="M19.5 22h25v4q-12.5 6-25 0z" fill={NAVY} />
    <circle cx={32} cy={17} r={2.3} fill={GOLD} stroke="none" />
  </>
);
export const bob = (colour: string): ReactNode => (
  <path d="M19 24q-5 15-1 21 14 4 28 0 4-6-1-21z" fill={colour} />
);
export const beard = (colour: string): ReactNode => (
  <path d="M21 34q-1 18 11 19 12-1 11-19-2 6-6 4.5-5-2-10 0-4 1.5-6-4.5z" fill={colour} />
);

/** What sets one character apart. */
export type Face = { skin: string; coat: string; lips?: string; behind?: ReactNode; front: ReactNode };

type RoundelProps = { face: Face; size: number };

/** A head and shoulders in a roundel. */
export const Roundel: NamedExoticComponent<RoundelProps> = memo(function Roundel({
  face,
  size,
}: RoundelProps) {
  const { skin, coat, lips = NAVY, behind, front } = face;
  return (
    <svg
      viewBox="0 0 64 64"
      width={size}
      height={size}
      aria-hidden="true"
      stroke={NAVY}
      strokeWidth={1.3}
      strokeLinejoin="round"
      strokeLinecap="round"
      style={{
        flex: 'none',
        borderRadius: '50%',
        background: '#d9e7e4',
        border: '1.5px solid var(--ink)',
        forcedColorAdjust: 'none',
      }}
    >
      {behind}
      <path d="M8 66q1-13 17-17h14q16 4 17 17z" fill={coat} />
      <path d="M27.5 43v6l4.5 5 4.5-5v-6M21 31q-4 0-2 5l2 1M43 31q4 0 2 5l-2 1" fill={skin} />
      <path d="M21 24q11-8 22 0v11q-1 12-11 12T21 35z" fill={skin} />
      <path d="M27.2 32.5v1m9.6-1v1" strokeWidth={2.2} />
      {front}
      <path d="m32 34.5-1 3h1.5M28.5 41q3.5 2.4 7 0" fill="none" strokeWidth={1.1} stroke={lips} />
    </svg>
  );
});
