import { badInput, quoted, type Line } from '../../domain/internal.js';
import type { Piece } from '../pieces.js';
import type { Puzzle } from '../puzzle.js';

/** The puzzles of a file, and anything odd about it that did not stop it being read. */
export type ParseResult = { puzzles: Puzzle[]; warnings: string[] };

const PIECE_NAMES: Record<Piece, string[]> = {
  water: ['water', 'w'],
  single: ['single', 'circle', 'submarine', 'sub', 'c'],
  top: ['top', 't'],
  bottom: ['bottom', 'b'],
  left: ['left', 'l'],
  right: ['right', 'r'],
  middle: ['middle', 'm'],
};

/** Reads any format's word or letter for a piece. */
export function parsePiece(word = ''): Piece {
  const pieces = Object.keys(PIECE_NAMES) as Piece[];
  return (
    pieces.find((piece) => PIECE_NAMES[piece].includes(word.toLowerCase())) ??
    badInput(`${quoted(word)} is not a piece. Use ${pieces.join(', ')}.`)
  );
}

/** Cuts lines into runs, each beginning at a line that passes the test. Lines before the first are dropped. */
export function runsFrom(
  lines: readonly Line[],
  begins: (line: Line, run: Line[] | undefined) => boolean,
): Line[][] {
  const runs: Line[][] = [];
  for (const line of lines) {
    if (begins(line, runs.at(-1))) runs.push([]);
    runs.at(-1)?.push(line);
  }
  return runs;
}

/** A warning if a line's count is not the number of things that follow. */
export function countWarnings(line: Line | undefined, actual: number, things: string): string[] {
  if (!line || Number(line.text) === actual) return [];
  return [`Line ${line.number}: The count is ${Number(line.text)}, but there are ${actual} ${things}.`];
}

/** The warning for a line between puzzles that is taken for a title. */
export function skipWarning({ number, text }: Line): string {
  return `Line ${number}: ${quoted(text)} is not part of a puzzle, and was skipped.`;
}

/** The results of a file's parts, as one. */
export function joinResults(results: readonly ParseResult[]): ParseResult {
  return {
    puzzles: results.flatMap(({ puzzles }) => puzzles),
    warnings: results.flatMap(({ warnings }) => warnings),
  };
}
