import { formatCoord } from '../grid/coords.js';
import { areaOf } from '../rules/weapons.js';
import { phrase, type Phrase } from '../support/phrase.js';
import type { Move, Waters } from '../types.js';

/** A weapon and its aim, in words: "Sonar at C7". Given the waters, it also says where a torpedo's lane ends. */
export function movePhrase(move: Move, waters?: Waters): Phrase {
  const square = formatCoord(move);
  if (move.weapon === 'sonar') return phrase('Sonar at {square}', { square });
  if (move.weapon === 'barrage') return phrase('Barrage at {square}', { square });
  if (!waters) return phrase('Torpedo from {square}', { square });
  const end = formatCoord(areaOf(move, waters).at(-1)!);
  return phrase('Torpedo from {square} towards {end}', { square, end });
}
