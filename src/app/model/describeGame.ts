import { OPPONENTS } from './cast.js';
import { namesIn, type GameSummary, type SavedGame } from './game.js';
import { rulesTitle } from './words.js';

/** Who or what a game was played against. */
export function opponentOf(game: SavedGame | GameSummary): string {
  switch (game.mode) {
    case 'battle':
      return `The ${OPPONENTS[game.opponent].rank}`;
    case 'pass':
      return ('names' in game ? game.names : namesIn(game.record)).join(' and ');
    case 'live':
      return ('names' in game ? game.names : namesIn(game.record))[1];
    case 'daily':
      return 'Daily fleet';
    case 'challenge':
      return `${game.sender?.name ?? 'A friend'}’s fleet`;
    case 'practice':
      return 'Practice';
  }
}

/** A game's rules and opponent, and whether it had hints. */
export function describeGame(game: SavedGame): string {
  return [rulesTitle(game.record.rules), opponentOf(game), game.hints > 0 && 'with hints']
    .filter(Boolean)
    .join(' · ');
}
