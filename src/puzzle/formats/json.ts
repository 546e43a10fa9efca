import { BattleshipsError } from '../../domain/index.js';
import { badInput } from '../../domain/internal.js';
import { checkPuzzle, type Puzzle } from '../puzzle.js';
import { joinResults, type ParseResult } from './common.js';
import { givensOf, sortGivens } from './draft.js';
import { slipsIn } from './slips.js';

const START = /^[ \t\uFEFF]*[[{]\s*["{]/m;

/** Whether a text is JSON with puzzles in it, whole or not. */
export const isJson = (text: string): boolean => text.includes('"rowTallies"') && START.test(text);

function decode(text: string): unknown {
  const start = text.search(START);
  try {
    return JSON.parse(text.slice(start).replace(/[\uFEFF\u00a0]/g, ' '));
  } catch (error) {
    // Not every engine says where.
    const position = /position (\d+)/.exec(String(error))?.[1];
    const line = position && text.slice(0, start + Number(position)).split(/\r\n|\r|\n/).length;
    return badInput(`${line ? `Line ${line}: ` : ''}This JSON is damaged or cut short.`);
  }
}

function parseItem(item: { puzzle?: Puzzle } | null, i: number): ParseResult {
  try {
    const whole = checkPuzzle((item?.puzzle ?? item) as Puzzle);
    const givens = givensOf(whole).map(({ at: { row, col }, piece }) => ({ at: { row, col }, piece }));
    const { rowTallies, colTallies, fleet } = whole;
    const puzzle = { rowTallies, colTallies, fleet, ...sortGivens(givens) };
    const warnings = slipsIn(puzzle, givens).map(({ sentence }) => `Puzzle ${i + 1}: ${sentence}`);
    return { puzzles: [puzzle], warnings };
  } catch (error) {
    if (error instanceof BattleshipsError) badInput(`Puzzle ${i + 1}: ${error.message}`);
    throw error;
  }
}

/** Reads what `--json` prints, or bare puzzles: one, or a list. */
export function parseJson(text: string): ParseResult {
  return joinResults(([decode(text)].flat() as { puzzle?: Puzzle }[]).map(parseItem));
}
