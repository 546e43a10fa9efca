import { BattleshipsError, phraseOf, quoted, wrongArgument } from '../domain/support/errors.js';
import { phrase, type Phrase } from '../domain/support/phrase.js';
import { badInput } from '../languages/errors.js';

/** A line of a file, tidied, with its number counted from 1. */
export type Line = {
  readonly number: number;
  readonly text: string;
  /** The line with its tabs kept, if two come together: that may be a spreadsheet's empty cell. */
  readonly tabbed?: string;
};

const MAX_INPUT_SIZE = 5_000_000;

/** Refuses input of more than 5 MB. */
export function checkInputSize(size: number): void {
  if (size > MAX_INPUT_SIZE) badInput(phrase('The input is over 5 MB.'));
}

/** Full-width, Arabic and Persian digits. Each run starts at a multiple of 16. */
const DIGITS = /[\uff10-\uff19\u0660-\u0669\u06f0-\u06f9]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
/** The ideographic commas, and the Arabic comma and semicolon. */
const COMMAS = /[\u3001\uff64\u060c\u061b]/g;

/** Numbers or a code from any keyboard, with the digits, letters and separators of ASCII and no direction marks. */
export function inAscii(typed: string): string {
  return typed
    .replace(DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(COMMAS, ',')
    .replace(/\p{Bidi_Control}/gu, '');
}

// Byte order marks, zero-width spaces, emoji selectors, DOS's end of file, and a spreadsheet's quotes.
// eslint-disable-next-line no-control-regex
const MEANINGLESS = /\uFEFF|\u200B|\uFE0E|\uFE0F|\x1a|"/g;

// Windows-1252 read as UTF-8 has U+FFFD for each byte beyond ASCII. Straight after a word, that was a non-breaking
// space. Alone between separators it was a value, such as a dash for a hidden tally, so there it stays.
const WORD_THEN_UNDECODED = /([^\s,;\uFFFD]|[,;](?=\uFFFD\w))\uFFFD/g;

// A spreadsheet may write 3 as 3.0, or as 3,0 in a cell that quotes, semicolons or tabs set apart.
const POINT_ZERO = /(^|[\s,;:|=([])(\d+)\.0+(?=$|[\s,;|)\]])/g;
const COMMA_ZERO = /"(\d+),0+"|(^|[;\t])(\d+),0+(?=$|[;\t])/g;
/** These are no decimals: "00.00" is a row of a digit grid, and "rows;1,0" has two values. */
const NO_DECIMALS = /^\s*0+\.0+[\s,;]*$|^\s*([a-z]+[\s;]+)?\d+,0+\s*$/i;

/** A line with its separators in place, its numbers in plain ASCII digits, and no marks that mean nothing. */
export function plainLine(line: string): string {
  const ascii = /[^\t -~]/.test(line) ? inAscii(line) : line;
  const text = ascii.replace(MEANINGLESS, '');
  if (!/[.,]0/.test(text) || NO_DECIMALS.test(text)) return text;
  return ascii.replace(COMMA_ZERO, '$1$2$3').replace(MEANINGLESS, '').replace(POINT_ZERO, '$1$2');
}

function tidy(line: string): string {
  // In two steps, as one match of millions of spaces can overflow the stack.
  const text = line
    .replace(WORD_THEN_UNDECODED, '$1 ')
    .replace(/\s{1,1000}/g, ' ')
    .replace(/ +/g, ' ');
  let end = text.length;
  while (end > 0 && ' ,;'.includes(text[end - 1]!)) end--;
  return text.slice(0, end).trimStart();
}

/** The lines that say something, whatever the line endings, with single spaces and no trailing separators. */
export function linesOf(text: string): Line[] {
  return [...eachLine(text)];
}

/** Like `linesOf`, one at a time, so that a reader can stop early. */
export function* eachLine(text: string): Generator<Line> {
  if (typeof text !== 'string') wrongArgument('The input must be text', text);
  if (text.includes('\0')) badInput(phrase('The input must be text. If it is, save it as UTF-8.'));
  checkInputSize(text.length);
  let [number, start] = [0, 0];
  for (const { 0: ending, index } of text.matchAll(/\r\n?|\n|$/g)) {
    const raw = plainLine(text.slice(start, index));
    start = index + ending.length;
    const line = { number: ++number, text: raw && tidy(raw) };
    if (!line.text) continue;
    const tabbed = raw.includes('\t') ? raw.trim() : '';
    yield tabbed.includes('\t\t') ? { ...line, tabbed } : line;
  }
}

/** What is wrong with a line, after its number. */
export function onLine(line: number, problem: Phrase | string): Phrase {
  return phrase('Line {line}: {problem}', { line, problem });
}

/** Reads one line. If that is refused, the error names the line. */
export function reading<T>(line: Line, read: (text: string) => T): T {
  try {
    return read(line.text);
  } catch (error) {
    if (error instanceof BattleshipsError) badInput(onLine(line.number, phraseOf(error)));
    throw error;
  }
}

/** Refuses a line of data that holds a byte which did not decode. */
export function checkDecoded({ number, text }: Line): void {
  if (text.includes('\uFFFD'))
    badInput(onLine(number, phrase('A character cannot be read. Save the file as UTF-8.')));
}

/** A word as a whole number. */
export function wholeNumber(word: string): number {
  return /^[+-]?\d+$/.test(word)
    ? Number(word)
    : badInput(phrase('{word} is not a whole number.', { word: quoted(word) }));
}
