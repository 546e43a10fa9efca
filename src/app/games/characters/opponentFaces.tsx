import type { OpponentId } from '../../../ai/roster.js';
import { beard, bob, GOLD, IVORY, NAVY, peakedCap, RED, TEAL, type Face } from './Roundel.js';

const spectacles = (
  <path
    d="M23.5 33a3.7 3.4 0 1 0 7.4 0 3.7 3.4 0 1 0-7.4 0m7.4 0h2.2a3.7 3.4 0 1 0 7.4 0 3.7 3.4 0 1 0-7.4 0"
    fill="none"
    strokeWidth={1}
  />
);

/** The face of each opponent. */
export const OPPONENT_FACES: Record<OpponentId, Face> = {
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
};
