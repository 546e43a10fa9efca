/** A way to play. */
export type Mode = {
  /** What one such game is called in a list. */
  readonly noun: string;
  /** Where the game with this id is played. */
  address(id: string): string;
  /** Nobody fires back. */
  readonly isOneSided?: true;
  readonly lacksHints?: true;
  /** It is left out of the player's own figures, for either of two people may be the player. */
  readonly isShared?: true;
  /** The logbook leaves it out. */
  readonly isUnlisted?: true;
  /** It makes a streak, so it stays when old games are removed. */
  readonly isKept?: true;
};

const ONE_SIDED = { isOneSided: true, address: (id: string) => `/fleet/${id}` } as const;

/** The name of a way to play. */
export type ModeName = 'battle' | 'pass' | 'live' | 'daily' | 'challenge' | 'practice';

/** How the ways to play differ. */
export const MODES: Readonly<Record<ModeName, Mode>> = {
  battle: { noun: 'battle', address: (id) => `/battle/${id}` },
  pass: { noun: 'two-player game', address: (id) => `/pass/${id}`, lacksHints: true, isShared: true },
  live: { noun: 'live game', address: (id) => `/live/${id.split('-')[1]}`, lacksHints: true },
  daily: { ...ONE_SIDED, noun: 'daily fleet', lacksHints: true, isKept: true },
  challenge: { ...ONE_SIDED, noun: 'friend’s fleet' },
  practice: { ...ONE_SIDED, noun: 'practice game', isUnlisted: true },
};

/** The route at which a game is played. */
export function routeOf({ mode, id }: { mode: ModeName; id: string }): string {
  return MODES[mode].address(id);
}
