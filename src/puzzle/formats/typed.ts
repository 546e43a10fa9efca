import { formatCoord, parseCoord } from '../../domain/grid/coords.js';
import { wordsOf } from '../../domain/grid/notation.js';
import { MAX_SHIPS } from '../../domain/rules/rules.js';
import { quoted } from '../../domain/support/errors.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { badInput } from '../../languages/errors.js';
import { onLine, reading, wholeNumber, type Line } from '../../text/text.js';
import { checkNumber } from '../puzzle.js';
import { parsePiece } from './common.js';
import type { Said } from './draft.js';
import type { Given } from './slips.js';

type Tallies = Said<(number | null)[]>;

const HIDDEN = /^[?._–—−-]$/;
const EMPTY_CELL = /([,;]) ?(?=\1)|\| (?=\|)/g;

const DASH_AFTER_KEY = /^([^a-z]*[a-z]+[ :=]+)([–—−-]) /i;
const LONE_FULL_STOP = / \.$/;

/** What follows a line's first word, without the brackets, equals signs and closing full stop that people add. */
const valuesOf = (text: string): string =>
  text
    .replace(/^[^a-z]*[a-z]+/i, '')
    .replace(/([\w\]])\. ?$/, '$1')
    .replace(/[=[\]{}]/g, ' ');

const withoutDash = (text: string): string => text.replace(DASH_AFTER_KEY, '$1');
const withoutFullStop = (text: string): string => text.trimEnd().replace(LONE_FULL_STOP, '');

/** A fleet hides nothing, so a dash or full stop on its line shows that those on a line of tallies are punctuation. */
function withoutPunctuation(line: Line, fleetLine?: Line): Line {
  const fleet = fleetLine?.text.trimEnd() ?? '';
  const text = [withoutDash, withoutFullStop].reduce(
    (rest, strip) => (strip(fleet) === fleet ? rest : strip(rest)),
    line.text,
  );
  return text === line.text ? line : { number: line.number, text };
}

/** Warnings for the signs that hide a tally, where they could as well be punctuation. */
function punctuationWarnings({ number, text }: Line): Phrase[] {
  return [
    ...(DASH_AFTER_KEY.test(text) ? [{ sign: 'dash', word: quoted(/[a-z]+/i.exec(text)![0]) }] : []),
    ...(LONE_FULL_STOP.test(text.trimEnd()) ? [{ sign: 'stop', word: '' }] : []),
  ].map(({ sign, word }) =>
    onLine(
      number,
      phrase(
        '{sign, select, dash {The dash after {word}} other {The full stop that ends the line}} is read as a hidden tally. Remove it if it is not one, or write ? if it is.',
        { sign, word },
      ),
    ),
  );
}

/** A word as a tally, or null if it hides one. */
export const parseTally = (word: string): number | null => (HIDDEN.test(word) ? null : wholeNumber(word));

/** A line's words, with "?" for each empty cell, and how many of those come first. */
function cellsIn({ text, tabbed }: Line): { words: string[]; leading: number } {
  const cells = valuesOf(tabbed?.split('#')[0] ?? '').trimEnd();
  // Tabs mark cells only if nothing else does, and not if every gap is wide.
  const isTable = !/[,;|]|\S +\S/.test(cells) && /(^|[^\t])\t[^\t]/.test(cells);
  const marked = (isTable ? cells.replaceAll('\t', ',') : valuesOf(text))
    .replace(/(^|[^\s,;|])[\s,;|]+$/, '$1')
    .replace(EMPTY_CELL, ' \0 ');
  const words = wordsOf(marked);
  const leading = words.findIndex((word) => word !== '\0');
  return { words: words.map((word) => (word === '\0' ? '?' : word)), leading: Math.max(0, leading) };
}

/** Reads the two lines of tallies. An empty cell is a hidden tally, unless it only lines the values up. */
export function parseTallies(
  rowLine: Line,
  colLine: Line,
  fleetLine?: Line,
): { rows: Tallies; cols: Tallies; warnings: Phrase[] } {
  const warnings: Phrase[] = [];
  // A fleet has nothing to hide, so its empty cells are a margin.
  const margin = fleetLine ? cellsIn(fleetLine).leading : 0;
  const read = (typed: Line, other: Line): Tallies => {
    const line = withoutPunctuation(typed, fleetLine);
    warnings.push(...punctuationWarnings(line));
    const { words, leading } = cellsIn(line);
    const mayAlign = line.tabbed && (cellsIn(other).leading > 0 || /^column/i.test(other.text));
    const skipped = mayAlign ? leading : Math.min(leading, margin);
    const value = reading(line, () => words.slice(skipped).map(parseTally));
    if (skipped > margin)
      warnings.push(
        onLine(
          line.number,
          phrase('The tabs before the first tally are read as spacing. Write ? for a hidden tally.'),
        ),
      );
    else if (line.tabbed && value.length > wordsOf(valuesOf(line.text)).length)
      warnings.push(
        onLine(line.number, phrase('The empty cell between two tabs is read as a hidden tally.')),
      );
    return { line, value };
  };
  return { rows: read(rowLine, colLine), cols: read(colLine, rowLine), warnings };
}

/** So many ships of one length. */
export function shipsOf(count: number, length: number): number[] {
  checkNumber('ships', count, 0, MAX_SHIPS);
  return Array<number>(count).fill(length);
}

/** Reads a fleet line: lengths, or count × length. */
export function parseFleet(text: string): number[] {
  const values = valuesOf(withoutFullStop(withoutDash(text))).replace(/(\d) ?[x×*] ?(?=\d)/gi, '$1x');
  const groups = values
    .replace(/(\d) ?(?:: ?(?=\d)|\((\d+)\))/g, '$1:$2')
    .split(/[\s,;|()]+/)
    .filter((group) => /\d/.test(group));
  const pair = groups.length > 1 && groups.find((group) => /^:?\d+:\d+$/.test(group));
  if (pair) {
    badInput(
      phrase(
        '{word} does not say which is the length and which the count. List every length, or write 2x3 for two ships of length 3.',
        { word: quoted(pair.replace(/^:/, '')) },
      ),
    );
  }
  return wordsOf(values).flatMap((word) => {
    const [, count, length] = /^(\d+)x(\d+)$/.exec(word) ?? [];
    return count ? shipsOf(Number(count), Number(length)) : wholeNumber(word);
  });
}

/** Reads a line of givens: a square, then its piece, and so on. */
export function parseGivens(line: Line): Said<Given>[] {
  return reading(line, (text) =>
    wordsOf(valuesOf(withoutFullStop(withoutDash(text)))).flatMap((word, i, words) => {
      if (i % 2 === 1) return [];
      const at = parseCoord(word);
      const name =
        words[i + 1] ??
        badInput(
          phrase('{square} needs a piece after it, such as water or ship. // keep the keywords in English', {
            square: formatCoord(at),
          }),
        );
      return { line, value: { at, piece: /^ship$/i.test(name) ? 'ship' : parsePiece(name) } };
    }),
  );
}
