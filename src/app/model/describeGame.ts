import type { PlayerSnapshot } from 'battleships';
import { OPPONENTS } from './cast.js';
import { namesIn, type GameSummary, type Names, type SavedGame } from './game.js';
import { plural, rulesTitle } from './words.js';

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
      return 'A friend’s fleet';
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

/** How a battle ended, as a headline. */
export function verdictOn({ winner, resigned, enemy }: PlayerSnapshot, onTime = false): string {
  const shots = plural(enemy.shots.length, 'shot');
  if (onTime) return `${winner === 'me' ? 'Won' : 'Lost'} on time after ${shots}`;
  if (resigned) return `${resigned === 'me' ? 'Resigned' : 'They resigned'} after ${shots}`;
  return `${winner === 'me' ? 'Victory in' : 'Defeat after'} ${shots}`;
}

/** How a battle between two people on one device ended, from the first one's snapshot. */
export function verdictBetween(names: Names, { winner, resigned, own, enemy }: PlayerSnapshot): string {
  const [name, other, shots] =
    winner === 'me' ? [names[0], names[1], enemy.shots] : [names[1], names[0], own.shots];
  return resigned ? `${name} wins: ${other} resigned` : `${name} wins in ${plural(shots.length, 'shot')}`;
}
