import { formatCoord } from '../../domain/grid/coords.js';
import { areaOf } from '../../domain/rules/weapons.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import type { Move, Waters } from '../../domain/types.js';

/** A weapon and its aim, in words: "Sonar at C7". */
export function movePhrase(move: Move, waters: Waters): Phrase {
  const square = formatCoord(move);
  if (move.weapon === 'sonar') return phrase('Sonar at {square}', { square });
  if (move.weapon === 'barrage') return phrase('Barrage at {square}', { square });
  const end = formatCoord(areaOf(move, waters).at(-1)!);
  return phrase('Torpedo from {square} towards {end}', { square, end });
}
