import { OPPONENTS } from './cast.js';
import type { GameInfo, Names, SavedGame } from './game.js';
import { MODES } from './modes.js';
import { capitalised, plural, rulesTitle } from './words.js';

/** Who or what a game was played against. */
export function opponentOf({ mode, opponent, names, sender }: GameInfo): string {
  if (opponent) return `The ${OPPONENTS[opponent].rank}`;
  if (names) return MODES[mode].isShared ? names.join(' and ') : names[1];
  if (mode === 'challenge') return `${sender?.name ?? 'A friend'}’s fleet`;
  return mode === 'daily' ? capitalised(MODES.daily.noun) : 'Practice';
}

/** The two sides, as someone who was neither would call them. */
export function sidesOf(game: GameInfo): Names {
  return game.names ?? ['The player', opponentOf(game)];
}

/** A game's rules and opponent, and whether it had hints. */
export function describeGame(game: SavedGame): string {
  return [rulesTitle(game.record.rules), opponentOf(game), game.hints > 0 && 'with hints']
    .filter(Boolean)
    .join(' · ');
}

/** The score to beat in a challenge, if there is one. */
export function describeRival({ sender }: GameInfo, verb = 'took'): string | undefined {
  return sender?.shots
    ? `${sender.name} ${verb} ${plural(sender.shots, 'shot')}${sender.hadHints ? ', with hints' : ''}.`
    : undefined;
}

/** Who won a challenge that had a score to beat, and by how much. */
export function describeRivalry({ sender, result }: GameInfo, player = 'You'): string | undefined {
  if (!sender?.shots || !result) return undefined;
  if (result.drawn) return `A draw with ${sender.name}.`;
  const margin = plural(Math.abs(result.shots - sender.shots), 'shot');
  return result.won ? `${player} beat ${sender.name} by ${margin}.` : `${sender.name} wins by ${margin}.`;
}
