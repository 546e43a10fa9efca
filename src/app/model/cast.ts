/** The computer's characters, weakest first. */
export const OPPONENT_IDS = ['cadet', 'lieutenant', 'captain', 'admiral'] as const;
/** One of the computer's characters. */
export type OpponentId = (typeof OPPONENT_IDS)[number];

/** The faces that the player may wear. */
export const AVATAR_IDS = ['skipper', 'navigator', 'bosun', 'pilot', 'engineer'] as const;
/** One of the player's faces. */
export type AvatarId = (typeof AVATAR_IDS)[number];

/** Each opponent's rank, and how it plays in a line, and its first words. */
export const OPPONENTS: Record<OpponentId, { rank: string; manner: string; greeting: string }> = {
  cadet: { rank: 'Cadet', manner: 'Fires at random.', greeting: 'Is this the end that goes bang?' },
  lieutenant: {
    rank: 'Lieutenant',
    manner: 'Follows up every hit.',
    greeting: 'Pencil sharp, chart clean. Begin.',
  },
  captain: {
    rank: 'Captain',
    manner: 'Searches in a pattern, too.',
    greeting: 'Forty years at sea. Show me something new.',
  },
  admiral: {
    rank: 'Admiral',
    manner: 'Plays the odds, and learns you.',
    greeting: 'Place them anywhere. I enjoy a puzzle.',
  },
};

/** What each side said last, and which of them spoke most recently. */
export type Remarks = Record<'me' | 'enemy', string> & { speaker: 'me' | 'enemy' };

/** What the two say before the first shot. */
export function greetings(opponent: OpponentId): Remarks {
  return { me: 'All hands to stations.', enemy: OPPONENTS[opponent].greeting, speaker: 'enemy' };
}
