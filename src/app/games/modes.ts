import { phrase, type Phrase } from '../../domain/support/phrase.js';

/** A way to play. */
export type Mode = {
  /** A count of games in this mode, as a list shows it. */
  counted(count: number): Phrase;
  /** Where the game with this id is played. */
  address(id: string): string;
  /** Nobody fires back. */
  readonly isOneSided?: true;
  readonly lacksHints?: true;
  /** Such a game is left out of the player's own figures, as either of two people may be the player. */
  readonly isShared?: true;
  /** The logbook leaves it out. */
  readonly isUnlisted?: true;
  /** It makes a streak, so it stays when old games are removed. */
  readonly isKept?: true;
};

const ONE_SIDED = { isOneSided: true, address: (id: string) => `/fleet/${id}` } as const;

/** The name of a way to play. */
export type ModeName = 'battle' | 'pass' | 'live' | 'daily' | 'challenge' | 'practice' | 'search';

/** How the ways to play differ. */
export const MODES: Readonly<Record<ModeName, Mode>> = {
  battle: {
    counted: (count) => phrase('{count, plural, one {# battle} other {# battles}}', { count }),
    address: (id) => `/battle/${id}`,
  },
  pass: {
    counted: (count) =>
      phrase('{count, plural, one {# two-player game} other {# two-player games}}', { count }),
    address: (id) => `/pass/${id}`,
    lacksHints: true,
    isShared: true,
  },
  live: {
    counted: (count) => phrase('{count, plural, one {# online game} other {# online games}}', { count }),
    address: (id) => `/live/${id.split('-')[1]}`,
    lacksHints: true,
  },
  daily: {
    ...ONE_SIDED,
    counted: (count) => phrase('{count, plural, one {# daily fleet} other {# daily fleets}}', { count }),
    lacksHints: true,
    isKept: true,
  },
  challenge: {
    ...ONE_SIDED,
    counted: (count) =>
      phrase('{count, plural, one {# friend’s fleet} other {# friend’s fleets}}', { count }),
  },
  practice: {
    ...ONE_SIDED,
    counted: (count) => phrase('{count, plural, one {# practice game} other {# practice games}}', { count }),
    isUnlisted: true,
  },
  search: {
    ...ONE_SIDED,
    counted: (count) =>
      phrase('{count, plural, one {# search} other {# searches}} // missions with a hidden fleet', { count }),
  },
};

/** The route at which a game is played. */
export function routeOf({ mode, id, mission }: { mode: ModeName; id: string; mission?: string }): string {
  return mission ? `/voyage/${mission}/${id}` : MODES[mode].address(id);
}
