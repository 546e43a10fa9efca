// Moves as a person types them, which is more loosely than a bot must.
import { parseCoord, sameCoord } from '../domain/grid/coords.js';
import { aimsOf, HEADINGS, priceOf, WEAPONS } from '../domain/rules/weapons.js';
import { badInput, quoted, refusalOf } from '../domain/support/errors.js';
import type { Coord, Move, Rules, Weapon } from '../domain/types.js';
import { linesOf } from '../text/text.js';

export const HOW_TO_FIRE = 'Type a square such as c7, or its column and row such as 3 7.';

/** A use of each weapon, as it is typed. */
export const TYPED_WEAPONS: Readonly<Record<Weapon, string>> = {
  sonar: 'sonar c7',
  torpedo: 'torpedo a6 right',
  barrage: 'barrage c7',
};

/** Reads `c7`, `3 7`, `3,7` or `(3,7)`. */
function parseSquare(line: string): Coord {
  const text = linesOf(line)[0]?.text ?? '';
  const [, x, y] = /^\(?\s*(-?\d+)[\s,]+(-?\d+)\s*\)?$/.exec(text) ?? [];
  if (x) return { row: Number(y) - 1, col: Number(x) - 1 };
  if (refusalOf(() => parseCoord(text)))
    badInput(text ? `${quoted(text)} is not a square.\n${HOW_TO_FIRE}` : HOW_TO_FIRE);
  return parseCoord(text);
}

/** Reads one square, or a volley such as `c7 d4 e2` or `(3,7) (4,4)`. */
function parseSquares(line: string): Coord[] {
  const SQUARE = /[a-z]\s*\d+|\(?\s*-?\d+[\s,]+-?\d+\s*\)?/gi;
  const isList = /^[\s,;]*$/.test(line.replace(SQUARE, ''));
  return ((isList && line.match(SQUARE)) || [line]).map(parseSquare);
}

/** A first letter stands for a weapon only before a lettered square, since `b 7` is a square. */
const WEAPON = /^\s*(sonar|torpedo|barrage|[stb](?=\s+[a-z]\s*\d))[\s,:]*(?:(?:at|from)\s)?(.*)$/i;
const AIM = /^(.*\d\s*\)?)[\s,]*([a-z]*)[\s,;]*$/i;

function parseAim(weapon: Weapon, text: string, rules: Rules): Move {
  priceOf(weapon, rules);
  const usage = `Type it like this: ${TYPED_WEAPONS[weapon]}`;
  const [, square, way] = AIM.exec(text.toLowerCase()) ?? badInput(`Where? ${usage}`);
  const at = parseSquare(square!);
  if (weapon !== 'torpedo') return way ? badInput(usage) : { ...at, weapon };
  if (way) {
    const heading = HEADINGS.find((name) => name.startsWith(way));
    return heading
      ? { ...at, weapon, heading }
      : badInput(`A torpedo runs up, down, left or right. ${usage}`);
  }
  const [only, other] = aimsOf(weapon, rules).filter((aim) => sameCoord(aim, at));
  if (other) badInput(`Which way: ${only!.heading} or ${other.heading}? ${usage}`);
  return only ?? badInput(`A torpedo enters at an edge square. ${usage}`);
}

/** Reads a square, a volley, or the use of a weapon. A torpedo needs no heading where only one leads inwards. */
export function parseTypedMoves(line: string, rules: Rules): Move[] {
  const [, name, aim] = WEAPON.exec(line) ?? [];
  const weapon = name && WEAPONS.find((each) => each.startsWith(name.toLowerCase()));
  return weapon ? [parseAim(weapon, aim!, rules)] : parseSquares(line);
}
