import { BattleshipsError, phraseOf } from '../../domain/support/errors.js';
import { phrase } from '../../domain/support/phrase.js';
import { badInput } from '../../languages/errors.js';
import { ENGLISH } from '../../languages/Language.js';
import { checkDecoded, eachLine, reading, type Line } from '../../text/text.js';
import { BIMARU } from './bimaru.js';
import {
  isNumbers,
  joinResults,
  warningsOnly,
  type FileLine,
  type Format,
  type Parsed,
  type ParseResult,
  type SectionPosition,
} from './common.js';
import { CSPLIB } from './csplib.js';
import { DIGIT_GRID } from './digitGrid.js';
import { takeJson } from './json.js';
import { ONE_LINERS } from './oneLiners.js';
import { isVersionLine, OWN } from './own.js';
import { ARMADAS, MATRICES } from './readBpg.js';
import { findSheets, withSheets, type Sheet } from './sheet.js';
import { isHeading, skipWarnings, titleWarnings } from './strayLines.js';

/** In the order in which they are offered a line. */
const FORMATS: readonly Format[] = [CSPLIB, BIMARU, OWN, DIGIT_GRID, MATRICES, ARMADAS, ONE_LINERS];

/** A stretch of a file in one format, with the stray lines that follow it. */
type Section = { format: Format; lines: FileLine[] };

/** No format has anywhere near so many lines of bare numbers together. */
const MOST_NUMBER_LINES = 100;

/** A spreadsheet or an archive is known by its first bytes, and needs other advice than a wrong encoding does. */
function checkIsText(text: string): void {
  if (!text.startsWith('PK\x03\x04') && !text.startsWith('\uFFFD\uFFFD\x11')) return;
  badInput(
    phrase(
      'This is a spreadsheet, a document or a zip archive, not text. Save a spreadsheet as CSV and a document as plain text, or unzip an archive.',
    ),
  );
}

/** The lines of a file, without its remarks and its version. A table of numbers is refused without reading the rest. */
function readLines(text: string, sheets: readonly Sheet[]): FileLine[] {
  const lines: FileLine[] = [];
  let [numberLines, previous, blanksAbove] = [0, 0, 0];
  for (const line of withSheets(eachLine(text), sheets)) {
    const [first, last] = line.span ?? [line.number, line.number];
    blanksAbove = Math.max(blanksAbove, first - previous - 1);
    previous = last;
    if (/^#(?!\/puzzles\/)/.test(line.text) || isVersionLine(line)) continue;
    lines.push({ number: line.number, text: line.text, tabbed: line.tabbed, blanksAbove });
    blanksAbove = 0;
    // Zeros alone are an empty row of a digit grid.
    numberLines = isNumbers(line) && !/^00+$/.test(line.text) ? numberLines + 1 : 0;
    if (numberLines > MOST_NUMBER_LINES)
      reading(lines.at(-numberLines)!, () =>
        badInput(phrase('Lines of bare numbers start here, where a puzzle should be.')),
      );
  }
  return lines;
}

/** Puts every line in one section, or in the title above them all. */
function cutIntoSections(lines: readonly FileLine[]): { title: Line[]; sections: Section[] } {
  const title: FileLine[] = [];
  const sections: Section[] = [];
  for (let i = 0; i < lines.length;) {
    const open = sections.at(-1)?.format;
    let count = 0;
    const format = FORMATS.find((each) => (count = each.claim(lines, i, open)) > 0);
    if (format && !(format === open && format.holdsMany)) sections.push({ format, lines: [] });
    const taken = lines.slice(i, i + (count || 1));
    (sections.at(-1)?.lines ?? title).push(...taken);
    i += taken.length;
  }
  return { title, sections };
}

const mayBeTitle = ({ format, lines }: Section): boolean => format.mayBeTitle?.(lines) ?? false;

/** Refuses what did not decode, except in titles, headings, remarks and the words around an address. */
function checkDataDecoded(lines: readonly FileLine[]): void {
  const readable = lines.map((line) => ({ ...line, text: line.text.replaceAll('\uFFFD', '').trim() }));
  const data = cutIntoSections(readable).sections.filter((section) => !mayBeTitle(section));
  const numbers = new Set(data.flatMap((section) => section.lines.map(({ number }) => number)));
  for (const line of lines)
    if (numbers.has(line.number) && !isHeading(line))
      checkDecoded({ ...line, text: line.text.split('#')[0]! });
}

/** Reads a section that is no loss if it turns out to hold no puzzle. */
function readOrSkip({ format, lines }: Section, position: SectionPosition): Parsed {
  try {
    return format.read(lines, position);
  } catch (error) {
    if (!(error instanceof BattleshipsError)) throw error;
    return warningsOnly([
      phrase('{problem} The line was skipped.', { problem: phraseOf(error) }),
      ...skipWarnings(lines.slice(1)),
    ]);
  }
}

/**
 * Reads the puzzles of a file, in any mixture of the formats that are known. Every line is read, or named in a warning,
 * or in the 'invalid-input' error that a bad file throws. Only titles, headings and remarks are passed over.
 */
export function parsePuzzles(text: string): ParseResult {
  const { puzzles, warnings } = readPuzzleFile(text);
  return { puzzles, warnings: warnings.map((warning) => ENGLISH.say(warning)) };
}

/** Like `parsePuzzles`, with warnings that can be said in any language. */
export function readPuzzleFile(text: string): Parsed {
  if (typeof text === 'string') checkIsText(text);
  const { documents, rest } = takeJson(text);
  const sheets = typeof rest === 'string' ? findSheets(rest) : [];
  const lines = readLines(rest, sheets);
  if (rest.includes('\uFFFD')) checkDataDecoded(lines);
  const { title, sections } = cutIntoSections(lines);
  if (sections.length + documents.length === 0) {
    if (!/[^\s\uFEFF]/.test(text)) badInput(phrase('There is no puzzle here: the input is empty.'));
    if (lines.length === 0 && text.includes('#'))
      badInput(phrase('There is no puzzle here: a line that starts with # is a remark.'));
    badInput(
      phrase(
        'This is not a puzzle file that can be read. The simplest has lines such as "rows 2 0 1", "cols 1 1 1" and "fleet 2 1". // keep the keywords in English',
      ),
    );
  }
  const hasSurePuzzle = documents.length > 0 || !sections.every(mayBeTitle);
  const parts = [...documents, ...sections.map((section) => ({ number: section.lines[0]!.number, section }))];
  parts.sort((a, b) => a.number - b.number);
  const results = parts.map((part, i) => {
    if (!('section' in part)) return part;
    const { section } = part;
    const position = { isFirst: i === 0, isLast: i === parts.length - 1 };
    return hasSurePuzzle && mayBeTitle(section)
      ? readOrSkip(section, position)
      : section.format.read(section.lines, position);
  });
  // What follows JSON, which was taken out, is no title.
  const isAbove = ({ number }: Line): boolean => number < parts[0]!.number;
  return joinResults([
    warningsOnly(titleWarnings(title.filter(isAbove))),
    warningsOnly(skipWarnings(title.filter((line) => !isAbove(line)))),
    warningsOnly(sheets.flatMap(({ warnings }) => warnings)),
    ...results,
  ]);
}
