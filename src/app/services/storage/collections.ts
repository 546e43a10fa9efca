import { advice } from './adviser.js';
import { lastBattle, lastPass, lastPuzzle } from './bookmarks.js';
import type { Collection } from './Collection.js';
import { games } from './games.js';
import { layouts } from './layouts.js';
import { lastBooklet, puzzles } from './puzzles.js';
import { settings } from './settings.js';

/** What follows the player to their other devices. */
export const COPIED: readonly Collection<object>[] = [games, puzzles, layouts, settings, advice, lastBooklet];

/** All that an export carries. */
export const COLLECTIONS: readonly Collection<object>[] = [...COPIED, lastBattle, lastPass, lastPuzzle];
