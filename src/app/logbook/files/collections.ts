import { storedAdvice } from '../../adviser/storedAdvice.js';
import { layouts } from '../../games/setup/layouts.js';
import { games } from '../../games/storage/games.js';
import { lastBooklet, puzzles } from '../../puzzles/puzzles.js';
import { lastBattle, lastPass, lastPuzzle } from '../../storage/bookmarks.js';
import type { Collection } from '../../storage/Collection.js';
import { settings } from '../../storage/settings.js';
import { standings } from '../../voyage/progress.js';

/** What follows the player to their other devices. */
export const COPIED: readonly Collection<object>[] = [
  games,
  puzzles,
  layouts,
  settings,
  storedAdvice,
  lastBooklet,
  standings,
];

/** All that an export carries. */
export const COLLECTIONS: readonly Collection<object>[] = [...COPIED, lastBattle, lastPass, lastPuzzle];
