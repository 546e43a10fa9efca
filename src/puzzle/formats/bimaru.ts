import { badInput, quoted, reading, wholeNumber, wordsOf, type Line } from '../../domain/internal.js';
import { ARMADA } from '../armada.js';
import type { Puzzle } from '../puzzle.js';
import { countWarnings, joinResults, parsePiece, runsFrom, type ParseResult } from './common.js';
import { finish } from './draft.js';
import { opensOwnPuzzle } from './own.js';
import { parseTallies } from './typed.js';

const opensBimaru = ({ text }: Line): boolean => /^row[\s:,;]+\d/i.test(text);
const isColumn = ({ text }: Line): boolean => /^column\b/i.test(text);
const isHint = ({ text }: Line): boolean => /^hint\b/i.test(text);

/** Whether a file is Bimaru's. Our own may say "row" too, but then has a line that Bimaru's lack. */
export function isBimaru(lines: readonly Line[]): boolean {
  if (!lines.some(opensBimaru)) return false;
  const isOurs = (line: Line): boolean => opensOwnPuzzle(line) && !opensBimaru(line) && !isColumn(line);
  const hasCount = lines.some((line, i) => isColumn(line) && /^\d+$/.test(lines[i + 1]?.text ?? ''));
  return (
    hasCount ||
    lines.some((line) => isHint(line) && /^hint\W+\d+\W+\d/i.test(line.text)) ||
    !lines.some(isOurs)
  );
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
  const results = runsFrom(lines, opensBimaru).flatMap(([first, second, ...rest]) => {
    if (!second || !isColumn(second))
      return reading(first!, () => badInput('A COLUMN line must follow this one.'));
    const count = /^\d+$/.test(rest[0]?.text ?? '') ? rest.shift() : undefined;
    const stray = rest.find((line) => !isHint(line));
    if (stray) reading(stray, (text) => badInput(`${quoted(text)} is not a HINT line.`));
    const { rows, cols, warnings } = parseTallies(first!, second);
    const givens = rest.map((line) => ({ line, value: parseHint(line) }));
    return [
      { puzzles: [], warnings: [...warnings, ...countWarnings(count, rest.length, 'hints')] },
      finish({ rows, cols, fleet: { line: rows.line, value: [...ARMADA] }, givens }),
    ];
  });
  return joinResults(results);
}
