import { BattleshipsError, phraseOf, quoted } from '../../domain/support/errors.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { badInput } from '../../languages/errors.js';
import { checkInputSize, onLine } from '../../text/text.js';
import { checkPuzzle, type Puzzle } from '../puzzle.js';
import { joinResults, warningsOnly, type Parsed } from './common.js';
import { givensOf, sortGivens } from './draft.js';
import { slipsIn } from './slips.js';
import { notPartOfPuzzle } from './strayLines.js';

/** The puzzles of one JSON value, and the number of the line where it starts. */
type Document = Parsed & { number: number };

/** The lists that a puzzle has, and those that `--json` prints beside it. */
const LISTS = ['rowTallies', 'colTallies', 'fleet', 'givens', 'shipSquares'];
const LISTS_BESIDE = ['solution', 'solutions', 'steps'];

const lineEndsIn = (text: string): number => text.match(/\r\n?|\n/g)?.length ?? 0;

/** Where the value that starts a text ends, and a warning for each key that would silently replace an earlier one. */
function scan(text: string, firstLine: number): { end: number; warnings: Phrase[] } {
  const keysByDepth: Set<string>[] = [];
  const warnings: Phrase[] = [];
  let number = firstLine;
  for (const { 0: token, 1: key, 2: colon, index } of text.matchAll(
    /"([^"\\\r\n]*(?:\\.[^"\\\r\n]*)*)"?( *:)?|[[\]{}]|\r\n?|\n/g,
  )) {
    if (/^[\r\n]/.test(token)) number++;
    else if (token === '[' || token === '{') keysByDepth.push(new Set());
    else if (key === undefined) keysByDepth.pop();
    else if (colon) {
      if (keysByDepth.at(-1)!.has(key))
        warnings.push(
          onLine(number, phrase('{word} comes twice, and the first was skipped.', { word: quoted(key) })),
        );
      keysByDepth.at(-1)!.add(key);
    }
    if (keysByDepth.length === 0) return { end: index + 1, warnings };
  }
  return { end: text.length, warnings };
}

function decode(json: string, firstLine: number): unknown {
  try {
    return JSON.parse(json.replace(/[\uFEFF\u00a0]/g, ' '));
  } catch (error) {
    // Not every engine says where.
    const position = /position (\d+)/.exec(String(error))?.[1];
    return badInput(
      position
        ? onLine(
            firstLine + lineEndsIn(json.slice(0, Number(position))),
            phrase('This JSON is damaged or cut short.'),
          )
        : phrase('The JSON that starts on line {line} is damaged or cut short.', { line: firstLine }),
    );
  }
}

/** The keys of the lists in an object, other than some. A mistyped key would lose its squares. */
function otherLists(object: object, known: readonly string[]): string[] {
  return Object.entries(object).flatMap(([key, value]) =>
    Array.isArray(value) && !known.includes(key) ? key : [],
  );
}

function parseItem(item: { puzzle?: Puzzle }, number: number, line: number): Parsed {
  function placed(problem: Phrase | string): Phrase {
    const said = phrase('Puzzle {number}: {problem}', { number, problem });
    return line > 1 ? onLine(line, said) : said;
  }
  try {
    const whole = checkPuzzle((item?.puzzle ?? item) as Puzzle);
    const givens = givensOf(whole).map(({ at: { row, col }, piece }) => ({ at: { row, col }, piece }));
    const { rowTallies, colTallies, fleet } = whole;
    const puzzle = { rowTallies, colTallies, fleet, ...sortGivens(givens) };
    const unread = [
      ...otherLists(whole, [...LISTS, ...LISTS_BESIDE]),
      ...(item.puzzle ? otherLists(item, LISTS_BESIDE) : []),
    ];
    const sentences = [
      ...unread.map(notPartOfPuzzle),
      ...slipsIn(puzzle, givens).map(({ sentence }) => sentence),
    ];
    return { puzzles: [puzzle], warnings: sentences.map(placed) };
  } catch (error) {
    if (error instanceof BattleshipsError) badInput(placed(phraseOf(error)));
    throw error;
  }
}

/** Reads the JSON in a text: what `--json` prints, or bare puzzles. The rest of the text keeps its line numbers. */
export function takeJson(text: string): { documents: Document[]; rest: string } {
  if (typeof text !== 'string' || !text.includes('"rowTallies"')) return { documents: [], rest: text };
  checkInputSize(text.length);
  const documents: Document[] = [];
  let [rest, from, number] = ['', 0, 1];
  for (const { index } of text.matchAll(/^[ \t\uFEFF]*[[{]\s*["{]/gm)) {
    if (index < from) continue;
    const before = text.slice(from, index);
    number += lineEndsIn(before);
    const start = index + text.slice(index).search(/[[{]/);
    const { end, warnings } = scan(text.slice(start), number);
    const json = text.slice(start, start + end);
    const items = ([decode(json, number)].flat() as object[]).map((item, i) =>
      parseItem(item, i + 1, number),
    );
    documents.push({ number, ...joinResults([warningsOnly(warnings), ...items]) });
    rest += `${before} ${'\n'.repeat(lineEndsIn(json))}`;
    number += lineEndsIn(json);
    from = start + end;
  }
  return { documents, rest: rest + text.slice(from) };
}
