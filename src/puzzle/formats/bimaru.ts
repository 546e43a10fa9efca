import { badInput, quoted, reading, wholeNumber, wordsOf, type Line } from '../../domain/internal.js';
import { ARMADA } from '../armada.js';
import { checkPuzzle, type Puzzle } from '../puzzle.js';
import { countWarnings, parsePiece, runsFrom, type ParseResult } from './common.js';

/** Whether a line opens a Bimaru puzzle. */
export function opensBimaru({ text }: Line): boolean {
  return /^row[\s:,;]+\d/i.test(text);
}

/** Reads `HINT row col piece`, counted from 0, as both Bimaru and CSPLib files have it. */
export function parseHint(line: Line): Puzzle['givens'][number] {
  return reading(line, (text) => {
    const [, row = '', col = '', piece] = wordsOf(text);
    return { at: { row: wholeNumber(row), col: wholeNumber(col) }, piece: parsePiece(piece) };
  });
}

/** Reads the Bimaru course format. Its fleet is always the armada. */
export function parseBimaru(lines: readonly Line[]): ParseResult {
  const warnings: string[] = [];
  const tallies = (line: Line): number[] => reading(line, (text) => wordsOf(text).slice(1).map(wholeNumber));
  const puzzles = runsFrom(lines, opensBimaru).map(([rows, cols, ...rest]) => {
    if (!cols || !/^column\b/i.test(cols.text))
      return reading(rows!, () => badInput('A COLUMN line must follow this one.'));
    const count = /^\d+$/.test(rest[0]?.text ?? '') ? rest.shift() : undefined;
    const stray = rest.find(({ text }) => !/^hint\b/i.test(text));
    if (stray) reading(stray, (text) => badInput(`${quoted(text)} is not a HINT line.`));
    warnings.push(...countWarnings(count, rest.length, 'hints'));
    const puzzle = {
      rowTallies: tallies(rows!),
      colTallies: tallies(cols),
      fleet: [...ARMADA],
      givens: rest.map(parseHint),
    };
    return reading(rows!, () => checkPuzzle(puzzle));
  });
  return { puzzles, warnings };
}
