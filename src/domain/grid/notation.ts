import { badInput, quoted } from '../support/errors.js';
import { phrase } from '../support/phrase.js';
import type { Coord, Placement, Rules } from '../types.js';
import { formatCoord, parseCoord } from './coords.js';

/** The words of a line, however they are separated. */
export function wordsOf(text: string): string[] {
  return text.split(/[\s,;:|()]+/).filter(Boolean);
}

/** Squares as text: "C7 D7". */
export function formatSquares(squares: readonly Coord[]): string {
  return squares.map(formatCoord).join(' ');
}

/** Reads `formatSquares`, in either case, with spaces or commas. */
export function parseSquares(text: string): Coord[] {
  return wordsOf(text).map(parseCoord);
}

/** A fleet in the rules' order, as each ship's first square and direction: "B2h I4v". */
export function formatFleet(fleet: readonly Placement[]): string {
  return fleet.map(({ at, direction }) => formatCoord(at) + direction[0]).join(' ');
}

/** Reads `formatFleet`. Whether the layout is legal is for a `Gameboard` to say. */
export function parseFleet(text: string, { fleet }: Rules): Placement[] {
  const places = wordsOf(text).map((word) => {
    const [, square, way] =
      /^([a-z]\d+)([hv])$/i.exec(word) ??
      badInput(phrase('{word} is not a place such as B2h.', { word: quoted(word) }));
    return {
      at: parseCoord(square!),
      direction: way!.toLowerCase() === 'h' ? 'horizontal' : 'vertical',
    } as const;
  });
  if (places.length !== fleet.length)
    badInput(
      fleet.length === 1
        ? phrase('The fleet has 1 ship, not {given}.', { given: places.length })
        : phrase('The fleet has {count} ships, not {given}.', { count: fleet.length, given: places.length }),
    );
  return fleet.map((ship, i) => ({ ...ship, ...places[i]! }));
}
