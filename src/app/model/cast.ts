/** The computer's characters, weakest first. */
export const OPPONENT_IDS = ['cadet', 'lieutenant', 'captain', 'admiral'] as const;
/** One of the computer's characters. */
export type OpponentId = (typeof OPPONENT_IDS)[number];

/** The faces that the player may wear. */
export const AVATAR_IDS = ['skipper', 'navigator', 'bosun', 'pilot', 'engineer'] as const;
/** One of the player's faces. */
export type AvatarId = (typeof AVATAR_IDS)[number];

/** Each opponent's rank, and how it plays in a line. */
export const OPPONENTS: Record<OpponentId, { rank: string; manner: string }> = {
  cadet: { rank: 'Cadet', manner: 'Fires at random.' },
  lieutenant: { rank: 'Lieutenant', manner: 'Follows up every hit.' },
  captain: { rank: 'Captain', manner: 'Searches in a pattern, too.' },
  admiral: { rank: 'Admiral', manner: 'Plays the odds, and learns you.' },
};
