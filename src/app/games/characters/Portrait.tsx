import type { ReactElement } from 'react';
import type { OpponentId } from '../../../ai/roster.js';
import type { AvatarId } from './cast.js';
import { OPPONENT_FACES } from './opponentFaces.js';
import { beard, bob, GOLD, IVORY, NAVY, peakedCap, RED, Roundel, TEAL, type Face } from './Roundel.js';

const FACES: Record<OpponentId | AvatarId, Face> = {
  ...OPPONENT_FACES,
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
    lips: IVORY,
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

/** An opponent, one of the players' avatars, or a face that only a later screen needs and brings with it. */
export type Portrayed = OpponentId | AvatarId | Face;

/** Somebody's portrait. */
export function Portrait({ who, size }: { who: Portrayed; size: number }): ReactElement {
  return <Roundel face={typeof who === 'string' ? FACES[who] : who} size={size} />;
}
