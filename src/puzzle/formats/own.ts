import { formatCoord } from '../../domain/index.js';
import {
  badInput,
  quoted,
  reading,
  refusalOf,
  wordsOf,
  wrongArgument,
  type Line,
} from '../../domain/internal.js';
import { ARMADA } from '../armada.js';
import { checkPuzzle, type Puzzle } from '../puzzle.js';
import { joinResults, runsFrom, skipWarning, type ParseResult } from './common.js';
import { finish, givensOf } from './draft.js';
import { isTally, parseFleet, parseGivens, parseTallies } from './typed.js';

const VERSION = 1;
const KEYS = new Map([
  ['rows', 'rows'],
  ['cols', 'cols'],
  ['columns', 'cols'],
  ['fleet', 'fleet'],
  ['given', 'given'],
  ['givens', 'given'],
]);
/** Words that are keys only when values follow, as a title may begin with one. */
const LOOSE_KEYS = new Map([
  ['row', 'rows'],
  ['col', 'cols'],
  ['column', 'cols'],
  ['ships', 'fleet'],
]);

const OPENS =
  /^[\s,;|]*((rows?|cols?|columns?|fleet|ships)[\s:,;=|([{]+[\d?._–—−-]|givens?[\s:,;=|([{]+[a-z]\d)/i;
const OPENS_PLAINLY = /^((rows|cols|columns|fleet)[\s:,;]+[\d?-]|givens?[\s:,;]+[a-z]\d)/i;

function keyOf({ text }: Line): string | undefined {
  const word = /^[\s,;:|()]*([a-z]+)(?:$|[\s,;:|()=[{])/i.exec(text)?.[1]?.toLowerCase() ?? '';
  return KEYS.get(word) ?? (OPENS.test(text) ? LOOSE_KEYS.get(word) : undefined);
}

/** Whether a line is a heading such as "Puzzle 2". */
export const isHeading = ({ text }: Line): boolean => /^puzzle\b/i.test(text);

/** Whether a line could open a puzzle in our own format, which a title such as "Fleet puzzles" does not. */
export const opensOwnPuzzle = ({ text }: Line): boolean => OPENS.test(text);

/** Whether a line with no key holds tallies or squares, and so is a slip and not a title. */
function looksLikeData({ text }: Line): boolean {
  const words = wordsOf(text.replace(/[=[\]]/g, ' '));
  const isValue = (word: string): boolean => isTally(word) || /^\d+x\d+$/.test(word);
  return (
    words.slice(0, 2).some((word) => /^[a-t]\d\d?$/i.test(word)) ||
    words.slice(words.length > 2 ? 1 : 0).every(isValue)
  );
}

function parseOne(lines: Line[], assumeFleet: boolean): ParseResult {
  const find = (key: string): Line | undefined => lines.find((line) => keyOf(line) === key);
  const missing = (key: string): never =>
    reading(lines[0]!, () => badInput(`This puzzle has no "${key}" line.`));
  const line = find('fleet');
  const { rows, cols, warnings } = parseTallies(
    find('rows') ?? missing('rows'),
    find('cols') ?? missing('cols'),
    line,
  );
  if (!line && !(assumeFleet && rows.value.length === 10 && cols.value.length === 10)) missing('fleet');
  const fleet = line ? { line, value: reading(line, parseFleet) } : { line: rows.line, value: [...ARMADA] };
  const givens = lines.filter((other) => keyOf(other) === 'given').flatMap(parseGivens);
  return joinResults([{ puzzles: [], warnings }, finish({ rows, cols, fleet, givens })]);
}

function refuseStray(line: Line): never {
  return reading(line, (text) =>
    badInput(
      `${quoted(text.split(' ')[0]!)} is not one of rows, cols, fleet and given. Start a remark with #.`,
    ),
  );
}

/** A line without its remark. A spreadsheet's error begins with # too, but stands where a value should. */
function withoutRemark(line: Line): Line {
  const start = line.text.indexOf('#');
  if (start < 0) return line;
  const error = /^#(N\/A|NAME\?|(DIV\/0|REF|VALUE|NUM|NULL)!)/.exec(line.text.slice(start))?.[0];
  if (error && keyOf(line)) reading(line, () => badInput(`${quoted(error)} is a spreadsheet's error.`));
  return { ...line, text: line.text.slice(0, start) };
}

function parseFrom(all: readonly Line[], start: number, assumeFleet: boolean): ParseResult {
  const lines = all
    .slice(start)
    .map(withoutRemark)
    .filter(({ text }) => !/^[\s,;]*$|^format\b/i.test(text));
  const seen = new Set<string | undefined>();
  const runs = runsFrom(lines, (line, run) => {
    const key = keyOf(line);
    const begins = !run || isHeading(line) || (key !== undefined && key !== 'given' && seen.has(key));
    if (begins) seen.clear();
    seen.add(key);
    return begins;
  });
  return joinResults(
    runs.map((run) => {
      // A title may stand before a puzzle's lines or after them, but not among them.
      const [first, last] = [run.findIndex(keyOf), run.findLastIndex(keyOf)];
      const titles = run.flatMap((line, i) => {
        if (keyOf(line) || isHeading(line)) return [];
        return (i > first && i < last) || looksLikeData(line) ? refuseStray(line) : skipWarning(line);
      });
      return joinResults([parseOne(run, assumeFleet), { puzzles: [], warnings: titles }]);
    }),
  );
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
  const start = all.findIndex(opensOwnPuzzle);
  const plainStart = all.findIndex(({ text }) => OPENS_PLAINLY.test(text));
  try {
    return parseFrom(all, start, true);
  } catch (error) {
    // A line such as "Ships 2" is a title after all, if the file is whole without it.
    if (plainStart <= start || refusalOf(() => parseFrom(all, plainStart, false))) throw error;
    return parseFrom(all, plainStart, false);
  }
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
