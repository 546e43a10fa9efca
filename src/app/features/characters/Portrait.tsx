import { memo, type NamedExoticComponent, type ReactNode } from 'react';
import type { AvatarId, OpponentId } from '../../model/cast.js';

// Portraits keep these colours by night too, like pictures in a frame.
const NAVY = '#14293d';
const IVORY = '#fbf7ec';
const GOLD = '#d9a62e';
const RED = '#c2371f';
const TEAL = '#1f6f78';

const peakedCap = (crown: string): ReactNode => (
  <>
    <path d="M19 24q-6-3-4-7 17-11 34 0 2 4-4 7z" fill={crown} />
    <path d="M19.5 22h25v4q-12.5 6-25 0z" fill={NAVY} />
    <circle cx={32} cy={17} r={2.3} fill={GOLD} stroke="none" />
  </>
);
const bob = (colour: string): ReactNode => <path d="M19 24q-5 15-1 21 14 4 28 0 4-6-1-21z" fill={colour} />;
const spectacles = (
  <path
    d="M23.5 33a3.7 3.4 0 1 0 7.4 0 3.7 3.4 0 1 0-7.4 0m7.4 0h2.2a3.7 3.4 0 1 0 7.4 0 3.7 3.4 0 1 0-7.4 0"
    fill="none"
    strokeWidth={1}
  />
);
const beard = (colour: string): ReactNode => (
  <path d="M21 34q-1 18 11 19 12-1 11-19-2 6-6 4.5-5-2-10 0-4 1.5-6-4.5z" fill={colour} />
);

type Face = { skin: string; coat: string; behind?: ReactNode; front: ReactNode };

const FACES: Record<OpponentId | AvatarId, Face> = {
  cadet: {
    skin: '#f2c9a5',
    coat: IVORY,
    front: (
      <>
        <path d="M21 24v6q5-1 7-4 6 3 15 3v-5z" fill="#c8642c" />
        <path d="M23 20q0-8 9-8t9 8M18 18q14 4 28 0l-2 7q-12 2.5-24 0z" fill={IVORY} />
        <path d="m21 50 11 10 11-10" fill="none" stroke={TEAL} strokeWidth={3} />
        <path d="M24.5 37.5h0m2 1h0m11 0h0m2-1h0" stroke="#c8642c" />
      </>
    ),
  },
  ensign: {
    skin: '#c98f62',
    coat: TEAL,
    front: (
      <>
        <path d="M21 30q-2-12 11-12t11 12l-4-4-3 2-3-3-4 3-3-2z" fill="#2b2020" />
        <g transform="rotate(-11 32 22) translate(0 -2)">{peakedCap(IVORY)}</g>
        <path d="m24.5 30 5-1m5 0 5 1" strokeWidth={1} />
        <path d="m26 50 6 5 6-5m-6 5v9" fill="none" stroke={IVORY} strokeWidth={2} />
      </>
    ),
  },
  lieutenant: {
    skin: '#e3b48a',
    coat: NAVY,
    behind: bob('#2b2020'),
    front: (
      <>
        {peakedCap(IVORY)}
        {spectacles}
        <path d="m17 54 6-2.5m18 0 6 2.5" stroke={GOLD} strokeWidth={2} />
      </>
    ),
  },
  captain: {
    skin: '#eab993',
    coat: NAVY,
    front: (
      <>
        {beard(IVORY)}
        {peakedCap(NAVY)}
        <path d="M21 22.5h22" stroke={GOLD} />
        <path d="m34 42 8 4h2v-4h4v5q-3 3-7 .5z" fill="#7a4a22" strokeWidth={1} />
      </>
    ),
  },
  admiral: {
    skin: '#a9714a',
    coat: NAVY,
    behind: bob('#e4e4e0'),
    front: (
      <>
        <path d="M7 27q11-3 15-12 10-9 20 0 4 9 15 12-25 1-50 0z" fill={NAVY} />
        <path
          d="M12 25.5q9-3 12-9 8-7 16 0 3 6 12 9M13 57l9-5m20 0 9 5"
          fill="none"
          stroke={GOLD}
          strokeWidth={1.6}
        />
        <circle cx={32} cy={19.5} r={3} fill={RED} stroke={IVORY} />
        <path d="m24.5 30.5 5 .5m5 0 5-1.5" stroke="#e4e4e0" />
        <path d="m24 53 14 12" stroke={RED} strokeWidth={3.5} />
      </>
    ),
  },
  corsair: {
    skin: '#d9a273',
    coat: '#6b2440',
    behind: (
      <>
        <path d="M20 25q-8 14-5 25 17 4 34 0 3-11-5-25z" fill="#2b2020" />
        <path d="M43 23q8-4 11 1-5 3-9 1 7 3 6 10-6-2-8-9z" fill={RED} />
      </>
    ),
    front: (
      <>
        <path d="M20 29q-2-15 12-15t12 13q-13-5-24 2z" fill={RED} />
        <path d="M26 21h0m6-3h0m5 3.5h0" stroke={IVORY} strokeWidth={1.8} />
        <path d="m28 26 15 9.5M24.5 29.5l5 1" fill="none" strokeWidth={1.1} />
        <path d="M33.8 31h6.2q.5 5.5-3.1 5.5t-3.1-5.5z" fill={NAVY} />
        <circle cx={19.8} cy={39.8} r={2.5} fill="none" stroke={GOLD} strokeWidth={1.5} />
        <path d="m25 50 4 14m10-14-4 14" stroke={GOLD} strokeWidth={2} />
      </>
    ),
  },
  skipper: { skin: '#c68e5c', coat: NAVY, front: peakedCap(IVORY) },
  navigator: {
    skin: '#f2c9a5',
    coat: TEAL,
    behind: bob('#b5532a'),
    front: (
      <>
        <path d="M20.5 31q0-9 4-9h15q4 0 4 9-8-1-14-6-3 5-9 6z" fill="#b5532a" />
        <path d="M20 25q-6-4-1-8 12-8 25-2 6 5 0 9-12-4-24 1z" fill={NAVY} />
        <circle cx={32} cy={11.5} r={2.5} fill={RED} />
      </>
    ),
  },
  bosun: {
    skin: '#93603c',
    coat: '#7d8f9b',
    front: (
      <>
        {beard('#2b2020')}
        <path d="M21 23q0-12 11-12t11 12M20 22h24v5.5H20z" fill={RED} />
      </>
    ),
  },
  pilot: {
    skin: '#e8c196',
    coat: GOLD,
    behind: bob('#2b2020'),
    front: <path d="M21 23q1-11 11-11t11 11l7 8q-18-8-36 0zq11-3 22 0" fill={GOLD} />,
  },
  engineer: {
    skin: '#a9714a',
    coat: RED,
    behind: <path d="M21 38q-9-3-6-11-3-10 7-13 10-8 20 0 10 3 7 13 3 8-6 11z" fill="#2b2020" />,
    front: (
      <>
        <path d="M20.5 28q0-9 11.5-9t11.5 9q-11.5-5-23 0z" fill={TEAL} />
        <path d="M20.5 39h0m23 0h0" stroke={GOLD} strokeWidth={3.5} />
      </>
    ),
  },
};

type PortraitProps = { who: OpponentId | AvatarId; size: number };

/** A character's head and shoulders in a roundel. */
export const Portrait: NamedExoticComponent<PortraitProps> = memo(function Portrait({
  who,
  size,
}: PortraitProps) {
  const { skin, coat, behind, front } = FACES[who];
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
      <path
        d="m32 34.5-1 3h1.5M28.5 41q3.5 2.4 7 0"
        fill="none"
        strokeWidth={1.1}
        stroke={who === 'bosun' ? IVORY : NAVY}
      />
    </svg>
  );
});
