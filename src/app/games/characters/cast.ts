import { phrase, type Phrase } from '../../../domain/support/phrase.js';
import { t } from '../../../languages/current.js';
import { OPPONENT_TITLES, type Titles } from '../../../ui/titles.js';

/** The computer's characters, weakest first. */
export const OPPONENT_IDS = ['cadet', 'ensign', 'lieutenant', 'captain', 'admiral', 'corsair'] as const;
/** One of the computer's characters. */
export type OpponentId = (typeof OPPONENT_IDS)[number];

/** The faces that the player may wear. */
export const AVATAR_IDS = ['skipper', 'navigator', 'bosun', 'pilot', 'engineer'] as const;
/** One of the player's faces. */
export type AvatarId = (typeof AVATAR_IDS)[number];

/** Each opponent's titles, how it plays, its mean shots under classic rules, and its first words. */
export const OPPONENTS: Record<OpponentId, Titles & { manner: Phrase; shots: number; greeting: Phrase }> = {
  cadet: {
    ...OPPONENT_TITLES.cadet,
    manner: phrase('Fires at random'),
    shots: 95,
    greeting: phrase('Is this the end that goes bang?'),
  },
  ensign: {
    ...OPPONENT_TITLES.ensign,
    manner: phrase('Chases hits, but loses the line'),
    shots: 71,
    greeting: phrase('I passed the exam. On the second try.'),
  },
  lieutenant: {
    ...OPPONENT_TITLES.lieutenant,
    manner: phrase('Follows up every hit'),
    shots: 55,
    greeting: phrase('Pencil sharp, chart clean. Begin.'),
  },
  captain: {
    ...OPPONENT_TITLES.captain,
    manner: phrase('Searches in a pattern'),
    shots: 49,
    greeting: phrase('Forty years at sea. Show me something new.'),
  },
  admiral: {
    ...OPPONENT_TITLES.admiral,
    manner: phrase('Plays the odds, and learns you'),
    shots: 44,
    greeting: phrase('Place them anywhere. I enjoy a puzzle.'),
  },
  corsair: {
    ...OPPONENT_TITLES.corsair,
    manner: phrase('Plays the odds, and hides from you'),
    shots: 44,
    greeting: phrase('Look where you always look. I insist.'),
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
  return { me: t('All hands to stations.'), enemy: t(OPPONENTS[opponent].greeting), speaker: 'enemy' };
}
