import { BattleshipsError } from './errors.js';

/** A line of a file, tidied, with its number counted from 1. */
export type Line = { readonly number: number; readonly text: string };

const MAX_INPUT_SIZE = 5_000_000;

/** Refuses input of more than 5 MB. */
export function checkInputSize(size: number): void {
  if (size > MAX_INPUT_SIZE) throw new BattleshipsError('invalid-input', 'The input is over 5 MB.');
}

/** A file's text, in any encoding that Notepad saves. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

// Byte order marks, zero-width spaces, emoji selectors, DOS's end of file, and a spreadsheet's quotes.
// eslint-disable-next-line no-control-regex
const MEANINGLESS = /\uFEFF|\u200B|\uFE0E|\uFE0F|\x1a|"/g;

function tidy(line: string): string {
  const text = line.replace(MEANINGLESS, '').replace(/\s+/g, ' ');
  let end = text.length;
  while (end > 0 && ' ,;'.includes(text[end - 1]!)) end--;
  return text.slice(0, end).trimStart();
}

/** The lines that say something, whatever the line endings, with single spaces and no trailing separators. */
export function linesOf(text: string): Line[] {
  if (typeof text !== 'string' || text.includes('\0'))
    throw new BattleshipsError('invalid-input', 'The input must be text.');
  checkInputSize(text.length);
  return text
    .split(/\r\n|\r|\n/)
    .map((line, i) => ({ number: i + 1, text: tidy(line) }))
    .filter((line) => line.text);
}

/** Someone's text, made short and harmless enough to quote in a one-line message. */
export function quoted(text: string): string {
  const shown = text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, '?');
  return `"${shown.length > 24 ? `${shown.slice(0, 24)}…` : shown}"`;
}

/** Refuses the input that is being read. */
export function badInput(message: string): never {
  throw new BattleshipsError('invalid-input', message);
}

/** Reads one line. If that is refused, the error names the line. */
export function reading<T>(line: Line, read: (text: string) => T): T {
  try {
    return read(line.text);
  } catch (error) {
    if (error instanceof BattleshipsError) badInput(`Line ${line.number}: ${error.message}`);
    throw error;
  }
}

/** The words of a line, however they are separated. */
export function wordsOf(text: string): string[] {
  return text.split(/[\s,;:|()]+/).filter(Boolean);
}

/** A word as a whole number. */
export function wholeNumber(word: string): number {
  return /^[+-]?\d+$/.test(word) ? Number(word) : badInput(`${quoted(word)} is not a whole number.`);
}
