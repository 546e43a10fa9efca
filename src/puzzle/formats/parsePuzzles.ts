import { badInput, checkDecoded, linesOf, type Line } from '../../domain/internal.js';
import { opensBimaru, parseBimaru } from './bimaru.js';
import type { ParseResult } from './common.js';
import { opensCsplibBoard, parseCsplib } from './csplib.js';
import { isHeading, opensOwnPuzzle, parseOwn } from './own.js';
import { isArmadaShip, isMatrixRow, parseArmadas, parseMatrices } from './readBpg.js';

/** Each format, by a line that only it has. */
const READERS: [recognises: (line: Line) => boolean, read: (lines: readonly Line[]) => ParseResult][] = [
  [opensCsplibBoard, (lines) => ({ puzzles: parseCsplib(lines).map(({ puzzle }) => puzzle), warnings: [] })],
  [opensBimaru, parseBimaru],
  [isMatrixRow, parseMatrices],
  [isArmadaShip, parseArmadas],
  [opensOwnPuzzle, parseOwn],
];

/** The lines that must have decoded: all but the title above the data, headings and remarks. */
function dataLines(lines: readonly Line[]): Line[] {
  const start = lines.findIndex(({ number, text }) => {
    const readable = { number, text: text.replaceAll('\uFFFD', '').trim() };
    return /^\d[\d\s,;]*$/.test(readable.text) || READERS.some(([recognises]) => recognises(readable));
  });
  return lines
    .slice(Math.max(0, start))
    .filter((line) => !isHeading(line))
    .map(({ number, text }) => ({ number, text: text.split('#')[0]! }));
}

/** Reads the puzzles of a file in our own format, either of bpg's, CSPLib's or Bimaru's. A bad file throws 'invalid-input'. */
export function parsePuzzles(text: string): ParseResult {
  const lines = linesOf(text);
  if (lines.length === 0) badInput('There is no puzzle here: the input is empty.');
  dataLines(lines).forEach(checkDecoded);
  const reader = READERS.find(([recognises]) => lines.some(recognises));
  return (
    reader?.[1](lines) ??
    badInput(
      'This is not a puzzle file that can be read. The simplest has lines such as "rows 2 0 1", "cols 1 1 1" and "fleet 2 1".',
    )
  );
}
