/** The computer's characters, weakest first. */
export const OPPONENT_IDS = ['cadet', 'ensign', 'lieutenant', 'captain', 'admiral', 'corsair'] as const;
/** One of the computer's characters. */
export type OpponentId = (typeof OPPONENT_IDS)[number];

/** The faces that the player may wear. */
export const AVATAR_IDS = ['skipper', 'navigator', 'bosun', 'pilot', 'engineer'] as const;
/** One of the player's faces. */
export type AvatarId = (typeof AVATAR_IDS)[number];

/** Each opponent's rank, how it plays, its mean shots under classic rules, and its first words. */
export const OPPONENTS: Record<
  OpponentId,
  { rank: string; manner: string; shots: number; greeting: string }
> = {
  cadet: { rank: 'Cadet', manner: 'Fires at random', shots: 95, greeting: 'Is this the end that goes bang?' },
  ensign: {
    rank: 'Ensign',
    manner: 'Chases hits, but loses the line',
    shots: 71,
    greeting: 'I passed the exam. On the second try.',
  },
  lieutenant: {
    rank: 'Lieutenant',
    manner: 'Follows up every hit',
    shots: 55,
    greeting: 'Pencil sharp, chart clean. Begin.',
  },
  captain: {
    rank: 'Captain',
    manner: 'Searches in a pattern',
    shots: 49,
    greeting: 'Forty years at sea. Show me something new.',
  },
  admiral: {
    rank: 'Admiral',
    manner: 'Plays the odds, and learns you',
    shots: 44,
    greeting: 'Place them anywhere. I enjoy a puzzle.',
  },
  corsair: {
    rank: 'Corsair',
    manner: 'Plays the odds, and hides from you',
    shots: 44,
    greeting: 'Look where you always look. I insist.',
  },
};

/** Whether an opponent plays by the odds, and learns from past games. */
export function isLearner(opponent: OpponentId): opponent is 'admiral' | 'corsair' {
  return opponent === 'admiral' || opponent === 'corsair';
}

/** Whether an opponent spreads its fleets, where the others place theirs at random. */
export function spreadsFleets(opponent: OpponentId | undefined): boolean {
  return opponent === 'corsair';
}

/** What each side said last, and which of them spoke most recently. */
export type Remarks = Record<'me' | 'enemy', string> & { speaker: 'me' | 'enemy' };

/** What the two say before the first shot. */
export function greetings(opponent: OpponentId): Remarks {
  return { me: 'All hands to stations.', enemy: OPPONENTS[opponent].greeting, speaker: 'enemy' };
}
