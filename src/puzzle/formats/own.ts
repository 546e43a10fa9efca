import { formatCoord } from '../../domain/grid/coords.js';
import { quoted, refusalOf, wrongArgument } from '../../domain/support/errors.js';
import { phrase } from '../../domain/support/phrase.js';
import { badInput } from '../../languages/errors.js';
import { reading, type Line } from '../../text/text.js';
import { ARMADA } from '../armada.js';
import { checkPuzzle, type Puzzle } from '../puzzle.js';
import {
  joinResults,
  warningsOnly,
  type FileLine,
  type Format,
  type Parsed,
  type SectionPosition,
} from './common.js';
import { cutIntoPuzzles, type Key, type KeyedLine } from './cutIntoPuzzles.js';
import { finish, givensOf } from './draft.js';
import { isLayout, looksLikeData, skipWarnings, titleWarnings } from './strayLines.js';
import { parseFleet, parseGivens, parseTallies } from './typed.js';

const VERSION = 1;
const KEYS = new Map<string, Key>([
  ['rows', 'rows'],
  ['cols', 'cols'],
  ['columns', 'cols'],
  ['fleet', 'fleet'],
  ['given', 'given'],
  ['givens', 'given'],
]);
/** Words that are keys only when values follow, as a title may begin with one. */
const LOOSE_KEYS = new Map<string, Key>([
  ['row', 'rows'],
  ['col', 'cols'],
  ['column', 'cols'],
  ['ships', 'fleet'],
]);

const OPENS =
  /^[\s,;|]*((rows?|cols?|columns?|fleet|ships)[\s:,;=|([{]+[\d?._–—−-]|givens?[\s:,;=|([{–—-]+[a-z]\d)/i;
const OPENS_PLAINLY = /^((rows|cols|columns|fleet)[\s:,;]+[\d?-]|givens?[\s:,;]+[a-z]\d)/i;

/** What a line says, if it starts with a key. */
export function keyOf({ text }: Line): Key | undefined {
  const word = /^[\s,;:|()]*([a-z]+)(?:$|[\s,;:|()=[{])/i.exec(text)?.[1]?.toLowerCase() ?? '';
  return KEYS.get(word) ?? (OPENS.test(text) ? LOOSE_KEYS.get(word) : undefined);
}

function parseOne(lines: readonly KeyedLine[], assumeFleet: boolean): Parsed {
  const find = (key: Key): Line | undefined => lines.find((line) => line.key === key);
  const missing = (key: Key): never =>
    reading(lines[0]!, () => badInput(phrase('This puzzle has no "{keyword}" line.', { keyword: key })));
  const line = find('fleet');
  const { rows, cols, warnings } = parseTallies(
    find('rows') ?? missing('rows'),
    find('cols') ?? missing('cols'),
    line,
  );
  if (!line && !(assumeFleet && rows.value.length === 10 && cols.value.length === 10)) missing('fleet');
  const fleet = line ? { line, value: reading(line, parseFleet) } : { line: rows.line, value: [...ARMADA] };
  const givens = lines.filter(({ key }) => key === 'given').flatMap(parseGivens);
  return joinResults([warningsOnly(warnings), finish({ rows, cols, fleet, givens })]);
}

function refuseStray(line: Line): never {
  return reading(line, (text) =>
    badInput(
      phrase(
        '{word} is not one of rows, cols, fleet and given. Start a remark with #. // keep the keywords in English',
        { word: quoted(text.split(' ')[0]!) },
      ),
    ),
  );
}

/** A line without its remark. A spreadsheet's error begins with # too, but stands where a value should. */
function withoutRemark(line: FileLine): FileLine {
  const start = line.text.indexOf('#');
  if (start < 0) return line;
  const error = /^#(N\/A|NAME\?|(DIV\/0|REF|VALUE|NUM|NULL)!)/.exec(line.text.slice(start))?.[0];
  if (error && keyOf(line))
    reading(line, () => badInput(phrase("{word} is a spreadsheet's error.", { word: quoted(error) })));
  return { ...line, text: line.text.slice(0, start) };
}

/** Reads one puzzle. A title may stand before its lines or after them, but not among them. */
function parseWithTitles(lines: readonly KeyedLine[], assumeFleet: boolean): Parsed {
  const [first, last] = [lines.findIndex(({ key }) => key), lines.findLastIndex(({ key }) => key)];
  const isStray = (line: KeyedLine): boolean => !line.key && !isLayout(line);
  const slip = lines.find(
    (line, i) =>
      isStray(line) &&
      !/^(puzzle|format)\b/i.test(line.text) &&
      ((i > first && i < last) || looksLikeData(line.text)),
  );
  if (slip) refuseStray(slip);
  const titles = warningsOnly(skipWarnings(lines.filter(isStray)));
  return first < 0 ? titles : joinResults([parseOne(lines, assumeFleet), titles]);
}

function parseAll(all: readonly FileLine[], position: SectionPosition, assumeFleet: boolean): Parsed {
  const { puzzles, warnings } = cutIntoPuzzles(
    all
      .map(withoutRemark)
      .filter(({ text }) => !/^[\s,;]*$/.test(text))
      .map((line) => ({ key: keyOf(line), ...line })),
    position,
  );
  return joinResults([
    warningsOnly(warnings),
    ...puzzles.map((lines) => parseWithTitles(lines, assumeFleet)),
  ]);
}

function parseOwn(lines: readonly FileLine[], position: SectionPosition): Parsed {
  try {
    return parseAll(lines, position, true);
  } catch (error) {
    // A line such as "Ships 2" is a title after all, if the file is whole without it.
    const start = lines.findIndex(({ text }) => OPENS_PLAINLY.test(text));
    const parseRest = (): Parsed => parseAll(lines.slice(start), position, false);
    if (start <= 0 || refusalOf(parseRest)) throw error;
    return joinResults([warningsOnly(titleWarnings(lines.slice(0, start))), parseRest()]);
  }
}

/** Whether a line is the tallies that begin a puzzle, with a slip in the first. It is refused, and not taken for a title. */
function opensWithSlip(line: Line, next?: Line): boolean {
  const hasValues = looksLikeData(line.text) || !/[a-z][^a-z]+[a-z]{2}/i.test(line.text);
  return /^(rows|cols|columns)\W+\S/i.test(line.text) && hasValues && OPENS.test(next?.text ?? '');
}

/** Our own format. A title such as "Fleet puzzles" does not open it, as no value follows the key. */
export const OWN: Format = {
  claim(lines, i, open) {
    if (!OPENS.test(lines[i]!.text)) return Number(!open && opensWithSlip(lines[i]!, lines[i + 1]));
    // One line alone, such as "Fleet 2", does not interrupt another format.
    return Number(!open || open === OWN || lines.slice(i + 1, i + 2).some(keyOf));
  },
  read: parseOwn,
  holdsMany: true,
  mayBeTitle: (lines) => lines.filter(keyOf).length === 1,
};

/** Whether a line is such as "format 1". A later version than ours is refused. */
export function isVersionLine(line: Line): boolean {
  const version = /^format[ :=,;]+(\d+) ?(#|$)/i.exec(line.text)?.[1];
  if (Number(version) > VERSION)
    reading(line, () =>
      badInput(
        phrase('This file has format {version}, which needs a newer version of Battleships.', {
          version: Number(version),
        }),
      ),
    );
  return version !== undefined;
}

/** Writes puzzles in our own format, which `parsePuzzles` reads. */
export function formatPuzzles(puzzles: readonly Puzzle[]): string {
  if (!Array.isArray(puzzles as unknown)) wrongArgument('The puzzles must be a list', puzzles);
  for (const puzzle of puzzles) checkPuzzle(puzzle);
  const tallies = (line: Puzzle['rowTallies']): string => line.map((tally) => tally ?? '?').join(' ');
  const blocks = puzzles.map((puzzle) => {
    const { rowTallies, colTallies, fleet } = puzzle;
    const given = givensOf(puzzle)
      .map(({ at, piece }) => `${formatCoord(at)} ${piece}`)
      .join(', ');
    return `rows ${tallies(rowTallies)}\ncols ${tallies(colTallies)}\nfleet ${fleet.join(' ')}\n${given && `given ${given}\n`}`;
  });
  return [`format ${VERSION}\n`, ...blocks].join('\n');
}
