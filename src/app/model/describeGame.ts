import type { Entry, PlayedGame } from '../services/storage/games.js';
import { OPPONENTS } from './cast.js';
import { rulesTitle } from './words.js';

const HUNTS = { daily: 'Daily fleet', challenge: 'A friend’s fleet', practice: 'Practice' };

/** Who or what a game was played against. */
export function opponentOf(game: PlayedGame | Entry): string {
  return game.mode === 'battle' ? `The ${OPPONENTS[game.opponent].rank}` : HUNTS[game.mode];
}

/** A game's rules and opponent, and whether it had hints. */
export function describeGame(game: PlayedGame): string {
  return [rulesTitle(game.rules), opponentOf(game), game.hints > 0 && 'with hints']
    .filter(Boolean)
    .join(' · ');
}
