import { badInput, quoted } from '../support/errors.js';
import { phrase } from '../support/phrase.js';
import type { Coord, Move, Placement, Rules } from '../types.js';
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

const SUFFIXES: Readonly<Record<string, Pick<Move, 'weapon' | 'heading'>>> = {
  s: { weapon: 'sonar' },
  b: { weapon: 'barrage' },
  tu: { weapon: 'torpedo', heading: 'up' },
  td: { weapon: 'torpedo', heading: 'down' },
  tl: { weapon: 'torpedo', heading: 'left' },
  tr: { weapon: 'torpedo', heading: 'right' },
};

/** Moves as text. A weapon is its first letter after the square, and a torpedo's heading too: "C7 C7s A6tr". */
export function formatMoves(moves: readonly Move[]): string {
  return moves
    .map((move) => formatCoord(move) + (move.weapon?.[0] ?? '') + (move.heading?.[0] ?? ''))
    .join(' ');
}

/** Reads `formatMoves`, in either case, with spaces or commas. */
export function parseMoves(text: string): Move[] {
  return wordsOf(text).map((word) => {
    const [, square, suffix] = /^([a-z]\d+)(s|b|t[udlr])$/i.exec(word) ?? [];
    return suffix ? { ...parseCoord(square!), ...SUFFIXES[suffix.toLowerCase()] } : parseCoord(word);
  });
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
