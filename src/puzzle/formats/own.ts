import { formatCoord, parseCoord } from '../../domain/index.js';
import {
  badInput,
  quoted,
  reading,
  wholeNumber,
  wordsOf,
  wrongArgument,
  type Line,
} from '../../domain/internal.js';
import { checkPuzzle, type Puzzle } from '../puzzle.js';
import { parsePiece, runsFrom, type ParseResult } from './common.js';

const VERSION = 1;
const KEYS = new Map([
  ['rows', 'rows'],
  ['cols', 'cols'],
  ['columns', 'cols'],
  ['fleet', 'fleet'],
  ['given', 'given'],
  ['givens', 'given'],
]);

const keyOf = ({ text }: Line): string | undefined => KEYS.get(wordsOf(text)[0]?.toLowerCase() ?? '');

/** Whether a line is a heading such as "Puzzle 2". */
export const isHeading = ({ text }: Line): boolean => /^puzzle\b/i.test(text);

/** Whether a line could open a puzzle in our own format, which a title that begins "Fleet" does not. */
export function opensOwnPuzzle({ text }: Line): boolean {
  return /^((rows|cols|columns|fleet)[\s:,;]+[\d?-]|givens?[\s:,;]+[a-z]\d)/i.test(text);
}

const parseTally = (word: string): number | null => (/^[?-]$/.test(word) ? null : wholeNumber(word));

function parseGivens(words: string[]): Puzzle['givens'] {
  return words.flatMap((word, i) =>
    i % 2 === 0 ? { at: parseCoord(word), piece: parsePiece(words[i + 1]) } : [],
  );
}

function parseOne(lines: Line[]): Puzzle {
  const values = <T>(line: Line, parse: (words: string[]) => T): T =>
    reading(line, (text) => parse(wordsOf(text).slice(1)));
  function list<T>(key: string, parse: (word: string) => T): T[] {
    const line =
      lines.find((other) => keyOf(other) === key) ??
      reading(lines[0]!, () => badInput(`This puzzle has no "${key}" line.`));
    return values(line, (words) => words.map(parse));
  }
  const puzzle = {
    rowTallies: list('rows', parseTally),
    colTallies: list('cols', parseTally),
    fleet: list('fleet', wholeNumber),
    givens: lines.filter((line) => keyOf(line) === 'given').flatMap((line) => values(line, parseGivens)),
  };
  return reading(lines[0]!, () => checkPuzzle(puzzle));
}

/** Reads our own format. A puzzle ends at a "Puzzle" heading, or where one of its lines comes a second time. */
export function parseOwn(all: readonly Line[]): ParseResult {
  for (const line of all) {
    const version = /^format (\d+)$/i.exec(line.text)?.[1];
    if (Number(version) > VERSION)
      reading(line, () =>
        badInput(`This file has format ${Number(version)}, which needs a newer version of Battleships.`),
      );
  }
  const lines = all
    .slice(all.findIndex(opensOwnPuzzle))
    .map(({ number, text }) => ({ number, text: text.split('#')[0]! }))
    .filter(({ text }) => !/^\s*$|^format\b/i.test(text));
  const stray = lines.find((line) => !keyOf(line) && !isHeading(line));
  if (stray)
    reading(stray, (text) =>
      badInput(
        `${quoted(text.split(' ')[0]!)} is not one of rows, cols, fleet and given. Start a remark with #.`,
      ),
    );
  const repeats = (line: Line, run?: Line[]): boolean =>
    !run || isHeading(line) || (keyOf(line) !== 'given' && run.some((other) => keyOf(other) === keyOf(line)));
  return { puzzles: runsFrom(lines, repeats).map(parseOne), warnings: [] };
}

/** Writes puzzles in our own format, which `parsePuzzles` reads. */
export function formatPuzzles(puzzles: readonly Puzzle[]): string {
  if (!Array.isArray(puzzles as unknown)) wrongArgument('The puzzles must be a list', puzzles);
  for (const puzzle of puzzles) checkPuzzle(puzzle);
  const tallies = (line: Puzzle['rowTallies']): string => line.map((tally) => tally ?? '?').join(' ');
  const blocks = puzzles.map(({ rowTallies, colTallies, fleet, givens }) => {
    const given = givens.map(({ at, piece }) => `${formatCoord(at)} ${piece}`).join(', ');
    return `rows ${tallies(rowTallies)}\ncols ${tallies(colTallies)}\nfleet ${fleet.join(' ')}\n${given && `given ${given}\n`}`;
  });
  return [`format ${VERSION}\n`, ...blocks].join('\n');
}
