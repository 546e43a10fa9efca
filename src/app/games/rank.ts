import { RULES } from 'battleships';
import { sameRules } from '../../domain/rules/rules.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { sentences, t } from '../../languages/current.js';
import { OPPONENTS } from './characters/cast.js';
import { timeOf } from './game.js';
import { MODES } from './modes.js';
import type { GameSummary } from './summary.js';

/** How many games a rank rests on. */
const RANKED_GAMES = 10;
/**
 * The classic fleet has this many squares. A game with fewer shots was given up, and says too little of the
 * player's skill.
 */
const FEWEST_SHOTS = 17;

/** The skill that each rank needs, in per cent. The steps are short, and the top does not take perfect play. */
const RANKS = [
  { title: OPPONENTS.cadet.rank, needs: 20 },
  { title: OPPONENTS.ensign.rank, needs: 35 },
  { title: OPPONENTS.lieutenant.rank, needs: 55 },
  { title: OPPONENTS.captain.rank, needs: 70 },
  { title: OPPONENTS.admiral.rank, needs: 85 },
] as const;
const RECRUIT = phrase('Recruit // the lowest rank');

/** Where the player stands. There is no title until there are enough games, and no `next` at the top. */
export type Rank = {
  readonly games: number;
  /** In whole per cent, rounded down. */
  readonly accuracy?: number;
  readonly title?: Phrase;
  readonly next?: { readonly title: Phrase; readonly needs: number };
};

/** The latest games that count for a rank: finished, classic, the player's own, and without hints. */
export function rankedGames(games: readonly GameSummary[]): GameSummary[] {
  return games
    .filter(
      ({ mode, hints, result }) =>
        !MODES[mode].isShared &&
        !MODES[mode].isUnlisted &&
        hints === 0 &&
        (result?.shots ?? 0) >= FEWEST_SHOTS,
    )
    .filter(({ rules }) => sameRules(rules, RULES.classic))
    .sort((a, b) => timeOf(b) - timeOf(a))
    .slice(0, RANKED_GAMES);
}

/** The rank that these games have earned. One that has not been reviewed yet does not count until it has. */
export function rankOf(games: readonly GameSummary[]): Rank {
  const accuracies = rankedGames(games).flatMap(({ result }) => result!.accuracy ?? []);
  if (accuracies.length < RANKED_GAMES) return { games: accuracies.length };
  // The sum starts just above zero, so that a rounding error cannot turn an exact 70% into 69%.
  const accuracy = Math.floor(accuracies.reduce((sum, each) => sum + 100 * each, 1e-6) / RANKED_GAMES);
  return {
    games: RANKED_GAMES,
    accuracy,
    title: RANKS.findLast(({ needs }) => accuracy >= needs)?.title ?? RECRUIT,
    next: RANKS.find(({ needs }) => accuracy < needs),
  };
}

/** What the next rank needs, in a sentence. */
export function describeNext({ games, accuracy, next }: Rank): string {
  if (accuracy === undefined)
    return sentences(
      t('A rank takes ten classic games without hints.'),
      games > 0
        ? t('You have {count, plural, one {#} other {#}}. // such games', { count: games })
        : t('You have none yet. // such games'),
    );
  return sentences(
    t('Your last ten unaided classic games average {share, number, percent} skill.', {
      share: accuracy / 100,
    }),
    next
      ? t('{rank} needs {share, number, percent}. // the skill for the next rank', {
          rank: next.title,
          share: next.needs / 100,
        })
      : t('There is no higher rank.'),
  );
}
