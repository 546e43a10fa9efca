// Where one puzzle of our own format ends and the next begins. Its lines may come in any order, and some are optional.
import { wordsOf } from '../../domain/grid/notation.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { onLine, type Line } from '../../text/text.js';
import type { FileLine, SectionPosition } from './common.js';

/** What a line of our own format says. */
export type Key = 'rows' | 'cols' | 'fleet' | 'given';

/** A line, with its key if it has one. */
export type KeyedLine = FileLine & { readonly key?: Key };

const ADVICE = phrase(
  'Put a blank line, or a heading such as "Puzzle 2", between puzzles and nowhere else. // keep "Puzzle 2" in English',
);

const doubt = ({ number }: Line, side: 'above' | 'below'): Phrase =>
  onLine(
    number,
    phrase(
      'This line stands between two puzzles, and is read with the one {side, select, above {above} other {below}}. {advice}',
      { side, advice: ADVICE },
    ),
  );

const isTallies = ({ key }: KeyedLine): boolean => key === 'rows' || key === 'cols';

/** The position after the last line that a puzzle cannot do without. A 10×10 can do without its fleet. */
function endOfNeeded(puzzle: readonly KeyedLine[], next?: KeyedLine): number {
  const mayBeTenByTen = puzzle.filter(isTallies).some(({ text }) => wordsOf(text).length === 11);
  const needsFleet = !mayBeTenByTen || next?.key === 'fleet';
  return puzzle.findLastIndex((line) => isTallies(line) || (needsFleet && line.key === 'fleet')) + 1;
}

/**
 * Cuts lines into puzzles, at a heading or where a key other than "given" comes again. Optional lines between two
 * puzzles are parted at the widest gap. Where the gaps do not settle it, there is a warning.
 */
export function cutIntoPuzzles(
  lines: readonly KeyedLine[],
  { isFirst, isLast }: SectionPosition,
): { puzzles: KeyedLine[][]; warnings: Phrase[] } {
  // A title is the widest gap of all, and a file may be double-spaced.
  const gaps = new Map<Line, number>(
    lines.map((line, i) => [line, i > 0 && !lines[i - 1]!.key ? Infinity : line.blanksAbove]),
  );
  const narrowest = lines.slice(1).reduce((least, line) => Math.min(least, line.blanksAbove), Infinity);
  const isSetApart = (line: Line): boolean => gaps.get(line)! > narrowest;
  const puzzles: KeyedLine[][] = [[]];
  const warnings: Phrase[] = [];
  let givensLead = false;

  /** The line that begins the next puzzle: `next`, or one of the optional lines above it. */
  function firstOfNext(puzzle: readonly KeyedLine[], next: KeyedLine): KeyedLine {
    const choices = [...puzzle.slice(endOfNeeded(puzzle, next)).filter(({ key }) => key), next];
    const widest = choices.reduce((most, line) => Math.max(most, gaps.get(line)!), 0);
    const tied = choices.filter((line) => gaps.get(line) === widest);
    const afterFleet = tied.slice(tied.findIndex(({ key }) => key === 'fleet') + 1);
    const [first, last] = [afterFleet[0] ?? tied.at(-1)!, tied.at(-1)!];
    const chosen = givensLead ? first : last;
    const apart = choices.filter(isSetApart);
    if (chosen !== last || (apart.length > 1 && (chosen !== next || tied.length > 1))) {
      warnings.push(chosen === next ? doubt(apart[0]!, 'above') : doubt(chosen, 'below'));
    }
    return chosen;
  }

  for (const line of lines) {
    const puzzle = puzzles.at(-1)!;
    if (/^puzzle\b/i.test(line.text)) puzzles.push([]);
    else if (line.key && line.key !== 'given' && puzzle.some(({ key }) => key === line.key)) {
      givensLead ||= puzzle.find(({ key }) => key)!.key === 'given';
      const first = firstOfNext(puzzle, line);
      puzzles.push(first === line ? [] : puzzle.splice(puzzle.indexOf(first)));
    }
    puzzles.at(-1)!.push(line);
  }
  for (const [first, ...rest] of puzzles.slice(isFirst ? 1 : 0)) {
    const apart = rest.find((line) => isTallies(line) && isSetApart(line));
    if (apart && first!.key && !isSetApart(first!))
      warnings.push(
        onLine(
          first!.number,
          phrase('This line is read as the start of the puzzle that goes on at line {line}. {advice}', {
            line: apart.number,
            advice: ADVICE,
          }),
        ),
      );
  }
  const last = puzzles.at(-1)!;
  const adrift = !isLast && last.slice(endOfNeeded(last)).find((line) => line.key && isSetApart(line));
  if (adrift) warnings.push(doubt(adrift, 'above'));
  return { puzzles, warnings };
}
