// The one list of the computer's opponents. Every other table of them is keyed by `OpponentId`.
import { phrase, type Phrase } from '../domain/support/phrase.js';

/** What an opponent is called: bare, at the start of a sentence, and inside one. */
export type Titles = { readonly rank: Phrase; readonly title: Phrase; readonly mention: Phrase };

/** The opponents, weakest first. Links hold `number`, so it never changes: a new opponent takes the next one. */
export const ROSTER = {
  cadet: {
    number: 0,
    rank: phrase('Cadet'),
    title: phrase('The Cadet'),
    mention: phrase('the Cadet // inside a sentence'),
  },
  ensign: {
    number: 4,
    rank: phrase('Ensign'),
    title: phrase('The Ensign'),
    mention: phrase('the Ensign // inside a sentence'),
  },
  lieutenant: {
    number: 1,
    rank: phrase('Lieutenant'),
    title: phrase('The Lieutenant'),
    mention: phrase('the Lieutenant // inside a sentence'),
  },
  captain: {
    number: 2,
    rank: phrase('Captain'),
    title: phrase('The Captain'),
    mention: phrase('the Captain // inside a sentence'),
  },
  admiral: {
    number: 3,
    rank: phrase('Admiral'),
    title: phrase('The Admiral'),
    mention: phrase('the Admiral // inside a sentence'),
  },
  corsair: {
    number: 5,
    rank: phrase('Corsair'),
    title: phrase('The Corsair'),
    mention: phrase('the Corsair // inside a sentence'),
  },
} as const satisfies Record<string, Titles & { number: number }>;

/** The name of an opponent in commands, attributes and saved games. */
export type OpponentId = keyof typeof ROSTER;

/** The opponents' ids, weakest first. */
export const OPPONENT_IDS = Object.keys(ROSTER) as readonly OpponentId[];

/** The opponents' ids, each at the index of its `number`. Commands list them in this order. */
export const OPPONENTS_BY_NUMBER: readonly OpponentId[] = [...OPPONENT_IDS].sort(
  (a, b) => ROSTER[a].number - ROSTER[b].number,
);

/** Whether some text is the id of an opponent. */
export function isOpponentId(name: string): name is OpponentId {
  return Object.hasOwn(ROSTER, name);
}

const LEARNERS = ['admiral', 'corsair'] as const satisfies OpponentId[];

/** An opponent that plays by the odds and learns from past games. On the site it thinks in a worker. */
export type Learner = (typeof LEARNERS)[number];

/** Whether an opponent is a `Learner`. */
export function isLearner(opponent: OpponentId): opponent is Learner {
  return LEARNERS.some((learner) => learner === opponent);
}
