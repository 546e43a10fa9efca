import { ROSTER, type OpponentId, type Titles } from '../../../ai/roster.js';
import { phrase, type Phrase } from '../../../domain/support/phrase.js';
import { t } from '../../../languages/current.js';

/** The faces that the player may wear. */
export const AVATAR_IDS = ['skipper', 'navigator', 'bosun', 'pilot', 'engineer'] as const;
/** One of the player's faces. */
export type AvatarId = (typeof AVATAR_IDS)[number];

/** Each opponent's titles, how it plays, its mean shots under classic rules, and its first words. */
export const OPPONENTS: Record<OpponentId, Titles & { manner: Phrase; shots: number; greeting: Phrase }> = {
  cadet: {
    ...ROSTER.cadet,
    manner: phrase('Fires at random'),
    shots: 95,
    greeting: phrase('Is this the end that goes bang?'),
  },
  ensign: {
    ...ROSTER.ensign,
    manner: phrase('Chases hits, but loses the line'),
    shots: 71,
    greeting: phrase('I passed the exam. On the second try.'),
  },
  lieutenant: {
    ...ROSTER.lieutenant,
    manner: phrase('Follows up every hit'),
    shots: 55,
    greeting: phrase('Pencil sharp, chart clean. Begin.'),
  },
  captain: {
    ...ROSTER.captain,
    manner: phrase('Searches in a pattern'),
    shots: 49,
    greeting: phrase('Forty years at sea. Show me something new.'),
  },
  admiral: {
    ...ROSTER.admiral,
    manner: phrase('Plays the odds, and learns you'),
    shots: 44,
    greeting: phrase('Place them anywhere. I enjoy a puzzle.'),
  },
  corsair: {
    ...ROSTER.corsair,
    manner: phrase('Plays the odds, and hides from you'),
    shots: 44,
    greeting: phrase('Look where you always look. I insist.'),
  },
};

/** Whether an opponent spreads its fleets, where the others place theirs at random. */
export function spreadsFleets(opponent: OpponentId | undefined): boolean {
  return opponent === 'corsair';
}

/** What each side said last, and which of them spoke most recently. */
export type Remarks = Record<'me' | 'enemy', string> & { speaker: 'me' | 'enemy' };

/** What the two say before the first shot. */
export function greetings(opponent: OpponentId): Remarks {
  return { me: t('All hands to stations.'), enemy: t(OPPONENTS[opponent].greeting), speaker: 'enemy' };
}
