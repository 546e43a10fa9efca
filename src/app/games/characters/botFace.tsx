import { GOLD, IVORY, NAVY, RED, TEAL, type Face } from './Roundel.js';

const STEEL = '#b4c2cb';

/** The face of every bot: a riveted tin sailor, with lamps for eyes and an aerial. */
export const BOT_FACE: Face = {
  skin: STEEL,
  coat: TEAL,
  lips: 'none',
  behind: (
    <>
      <path d="M32 20v-9" />
      <circle cx={32} cy={10} r={2.6} fill={RED} />
    </>
  ),
  front: (
    <>
      <path d="M16 29h32v9H16z" fill={GOLD} />
      <rect x={19.5} y={18} width={25} height={29} rx={5} fill={STEEL} />
      <rect x={22.5} y={26.5} width={19} height={9} rx={4.5} fill={NAVY} />
      <path d="M27.5 31h0m9 0h0" stroke={GOLD} strokeWidth={4.2} />
      <path d="M25.5 39h13v4.5h-13zm4.3 0v4.5m4.4 0V39" fill={IVORY} strokeWidth={1} />
      <path d="M24 22.5h0m8 0h0m8 0h0" strokeWidth={1.6} />
      <path d="m22 51 10 9 10-9" fill="none" stroke={IVORY} strokeWidth={2.5} />
    </>
  ),
};
