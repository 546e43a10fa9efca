import {
  badInput,
  checkDecoded,
  checkInputSize,
  eachLine,
  reading,
  type Line,
} from '../../domain/internal.js';
import { isBimaru, parseBimaru } from './bimaru.js';
import { isBoatsId, parseBoatsId } from './boats.js';
import { joinResults, skipWarning, type ParseResult } from './common.js';
import { opensCsplibBoard, parseCsplib } from './csplib.js';
import { isJson, parseJson } from './json.js';
import { isHeading, opensOwnPuzzle, parseOwn } from './own.js';
import { isPuzzLink, parsePuzzLink } from './puzzLink.js';
import { isArmadaShip, isMatrixRow, parseArmadas, parseMatrices } from './readBpg.js';

const isOneLiner = (line: Line): boolean => isPuzzLink(line) || isBoatsId(line);

/** Reads puzz.link addresses and Boats game ids, one to a line. */
function parseOneLiners(all: readonly Line[]): ParseResult {
  const lines = all.filter(({ text }) => !text.startsWith('#'));
  const start = lines.findIndex(isOneLiner);
  if (start < 0) badInput('There is no puzzle here: a line that starts with # is a remark.');
  return joinResults(
    lines.slice(start).map((line) => {
      if (isPuzzLink(line)) return parsePuzzLink(line);
      if (isBoatsId(line)) return parseBoatsId(line);
      return { puzzles: [], warnings: isHeading(line) ? [] : [skipWarning(line)] };
    }),
  );
}

/** Each format, by a line that only it has. Addresses are last, as one may be the title of another file. */
const READERS: [recognises: (line: Line) => boolean, read: (lines: readonly Line[]) => ParseResult][] = [
  [opensCsplibBoard, (lines) => ({ puzzles: parseCsplib(lines).map(({ puzzle }) => puzzle), warnings: [] })],
  [isMatrixRow, parseMatrices],
  [isArmadaShip, parseArmadas],
  [opensOwnPuzzle, parseOwn],
  [isOneLiner, parseOneLiners],
];

/** No format has anywhere near so many lines of bare numbers together. */
const MOST_NUMBER_LINES = 100;

const isNumbers = (text: string): boolean => /^\d[\d\s,;]*$/.test(text);

/** The lines of a file. A table of numbers is refused without reading the rest. */
function readLines(text: string): Line[] {
  const lines: Line[] = [];
  let numberLines = 0;
  for (const line of eachLine(text)) {
    lines.push(line);
    numberLines = isNumbers(line.text) ? numberLines + 1 : 0;
    if (numberLines > MOST_NUMBER_LINES)
      reading(lines.at(-numberLines)!, () =>
        badInput('Lines of bare numbers start here, where a puzzle should be.'),
      );
  }
  return lines;
}

/** Refuses what did not decode, except in the title above the data, headings and remarks. */
function checkDataDecoded(lines: readonly Line[]): void {
  const start = lines.findIndex(({ number, text }) => {
    const readable = { number, text: text.replaceAll('\uFFFD', '').trim() };
    return isNumbers(readable.text) || READERS.slice(0, -1).some(([recognises]) => recognises(readable));
  });
  for (const line of lines.slice(Math.max(0, start)))
    if (!isHeading(line)) checkDecoded({ ...line, text: line.text.split('#')[0]! });
}

/**
 * Reads the puzzles of a file in our own format or JSON, either of bpg's, CSPLib's or Bimaru's, or of puzz.link
 * addresses and Boats game ids. A bad file throws 'invalid-input', and a likely slip is a warning.
 */
export function parsePuzzles(text: string): ParseResult {
  if (typeof text === 'string' && isJson(text)) {
    checkInputSize(text.length);
    return parseJson(text);
  }
  const lines = readLines(text);
  if (lines.length === 0) badInput('There is no puzzle here: the input is empty.');
  const read =
    !lines.some(opensCsplibBoard) && isBimaru(lines)
      ? parseBimaru
      : READERS.find(([recognises]) => lines.some(recognises))?.[1];
  if (read !== parseOneLiners && text.includes('\uFFFD')) checkDataDecoded(lines);
  return (
    read?.(lines) ??
    badInput(
      'This is not a puzzle file that can be read. The simplest has lines such as "rows 2 0 1", "cols 1 1 1" and "fleet 2 1".',
    )
  );
}
