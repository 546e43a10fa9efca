import { quoted } from '../../domain/support/errors.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { badInput } from '../../languages/errors.js';
import { onLine, type Line } from '../../text/text.js';
import type { Piece } from '../pieces.js';
import type { Puzzle } from '../puzzle.js';

/** The puzzles of a file, and anything odd about it that did not stop it being read. */
export type ParseResult = { puzzles: Puzzle[]; warnings: string[] };

/** A `ParseResult` whose warnings are not yet put in any language. */
export type Parsed = { puzzles: Puzzle[]; warnings: Phrase[] };

/** A line of a puzzle file, and the blank lines that set it apart from the one before. */
export type FileLine = Line & { readonly blanksAbove: number };

/** Whether a section has no puzzle above it, and none below. */
export type SectionPosition = { readonly isFirst: boolean; readonly isLast: boolean };

/** A way to write puzzles. A file is cut into sections, each of which is read by one format. */
export type Format = {
  /** How many lines from the one at `i` are plainly this format's, if any. `open` is the format of those above. */
  claim(lines: readonly Line[], i: number, open?: Format): number;
  /** Reads a section, which begins with a claimed line. Each line must be read, or named in a warning or an error. */
  read(lines: readonly FileLine[], position: SectionPosition): Parsed;
  /** Whether a claim goes on with the open section of this format, and does not begin another. */
  holdsMany?: boolean;
  /** Whether a section that is refused may only be the title of another puzzle in the file. */
  mayBeTitle?(lines: readonly Line[]): boolean;
};

const PIECE_NAMES: Record<Piece, string[]> = {
  water: ['water', 'w'],
  single: ['single', 'circle', 'submarine', 'sub', 'c'],
  top: ['top', 't'],
  bottom: ['bottom', 'b'],
  left: ['left', 'l'],
  right: ['right', 'r'],
  middle: ['middle', 'm'],
};

const pieces = Object.keys(PIECE_NAMES) as Piece[];

/** The piece that a word or letter stands for in any format, if there is one. */
export function pieceNamed(word: string): Piece | undefined {
  return pieces.find((piece) => PIECE_NAMES[piece].includes(word.toLowerCase()));
}

/** Reads any format's word or letter for a piece. */
export function parsePiece(word = ''): Piece {
  return (
    pieceNamed(word) ??
    badInput(
      phrase('{word} is not a piece. Use {pieces}.', { word: quoted(word), pieces: pieces.join(', ') }),
    )
  );
}

/** Whether a line has numbers and nothing else. */
export const isNumbers = ({ text }: Line): boolean => /^\d[\d\s,;]*$/.test(text);

/** A warning if a line's count is not the number of things that follow. */
export function countWarnings(line: Line | undefined, actual: number, things: 'hints' | 'puzzles'): Phrase[] {
  if (!line || Number(line.text) === actual) return [];
  return [
    onLine(
      line.number,
      phrase(
        'The count is {said}, but there are {things, select, hints {{actual, plural, other {# hints}}} other {{actual, plural, other {# puzzles}}}}.',
        { said: Number(line.text), actual, things },
      ),
    ),
  ];
}

/** The result of lines that hold no puzzle. */
export const warningsOnly = (warnings: Phrase[]): Parsed => ({ puzzles: [], warnings });

/** The results of a file's parts, as one. */
export function joinResults(results: readonly Parsed[]): Parsed {
  return {
    puzzles: results.flatMap(({ puzzles }) => puzzles),
    warnings: results.flatMap(({ warnings }) => warnings),
  };
}
