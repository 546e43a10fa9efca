import type { Mistake } from '../../ai/internal.js';
import type { GameInfo } from './game.js';

/** Each kind of mistake: its name, what some shots did, and the advice. */
export const MISTAKE_WORDS: Record<Mistake, { name: string; did: string; advice: string }> = {
  'no-room': {
    name: 'Firing where no ship fits',
    did: 'went where no ship afloat could fit',
    advice: 'Before you fire, check that a ship still afloat could lie across the square.',
  },
  'left-wounded': {
    name: 'Leaving a wounded ship',
    did: 'left a wounded ship',
    advice: 'After a hit, stay beside it until the ship sinks: no other square has such odds.',
  },
  'off-line': {
    name: 'Firing off a known line',
    did: 'went off a known line',
    advice: 'Two hits in a row show how a ship lies, so try both ends of the line first.',
  },
  'too-tight': {
    name: 'Searching too tightly',
    did: 'searched too close to a miss',
    advice: 'Space your search by the shortest ship afloat: it cannot slip through a smaller gap.',
  },
  'edge-early': {
    name: 'Searching the edge too early',
    did: 'tried the edge too early',
    advice: 'Begin near the middle, where ships can lie in more ways, and leave the edge for later.',
  },
};

/** The kind that was made most often in these games, with how often. */
export function commonestMistake(games: readonly GameInfo[]): { kind: Mistake; count: number } | undefined {
  const kinds = Object.keys(MISTAKE_WORDS) as Mistake[];
  const counts = kinds.map((kind) => ({
    kind,
    count: games.reduce((sum, { result }) => sum + (result?.mistakes?.[kind] ?? 0), 0),
  }));
  return counts.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count)[0];
}
