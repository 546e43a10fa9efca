import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Placement } from '../domain/index.js';
import { formatColumn, inRows, wordsOf, type GridSize } from '../domain/internal.js';
import {
  explainPuzzle,
  formatPuzzles,
  generatePuzzle,
  gradePuzzle,
  parsePuzzles,
  solvePuzzle,
  type Deduction,
  type Grade,
  type Puzzle,
  type SolveResult,
} from '../puzzle/index.js';
import { GRADES, MATRIX_SYMBOLS, piecesOf, sizeOf } from '../puzzle/internal.js';
import { readInput, writeFiles } from './files.js';
import { countFrom, examples, parseSize, seedOption } from './options.js';
import { withProgress } from './progress.js';
import type { Terminal } from './terminal.js';

const FILE = [
  '[file]',
  "a file in our own format, either of bpg's, CSPLib's or Bimaru's; - for standard input",
  '-',
] as const;

const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function mapWithProgress<T, R>(
  terminal: Terminal,
  items: readonly T[],
  work: (item: T, i: number) => R,
): Promise<R[]> {
  return withProgress(terminal, items.length, 'puzzles', (advance) =>
    items.map((item, i) => {
      const result = work(item, i);
      advance(1);
      return result;
    }),
  );
}

async function readPuzzles(path: string, terminal: Terminal): Promise<Puzzle[]> {
  if (path === '-' && terminal.stdin.isTTY) throw new Error('name a puzzle file, or pipe one in');
  const { puzzles, warnings } = await readInput(path, terminal, parsePuzzles);
  for (const warning of warnings) terminal.stderr.write(`battleships: warning: ${warning}\n`);
  return puzzles;
}

function parseFleet(text: string): number[] {
  if (!/^\d+([\s,]+\d+)*$/.test(text.trim()))
    throw new InvalidArgumentError('Give the lengths, such as 4,3,3,2.');
  return wordsOf(text).map(Number);
}

function statusOf({ solutions, gaveUp }: SolveResult): 'none' | 'unique' | 'several' | 'gave-up' {
  if (solutions.length > 1) return 'several';
  return gaveUp ? 'gave-up' : solutions.length === 1 ? 'unique' : 'none';
}

const STATUS_WORDS = {
  none: 'no solution',
  unique: 'one solution',
  several: 'several solutions; here are two',
  'gave-up': 'gave up at the step budget (raise --max-steps)',
};

function draw(layout: Placement[], puzzle: Puzzle): string {
  const size = sizeOf(puzzle);
  const line = (first: string, cells: (string | number | null)[], last = ''): string =>
    `${first.padStart(2)}${cells.map((cell) => (typeof cell === 'string' ? `  ${cell}` : String(cell ?? '?').padStart(3))).join('')}  ${last}`.trimEnd();
  const rows = inRows(
    piecesOf(layout, size).map((piece) => MATRIX_SYMBOLS[piece]),
    size.cols,
  );
  return [
    line(
      '',
      puzzle.colTallies.map((_, col) => formatColumn(col)),
    ),
    ...rows.map((symbols, row) => line(String(row + 1), symbols, String(puzzle.rowTallies[row] ?? '?'))),
    line('', [...puzzle.colTallies]),
  ].join('\n');
}

function formatSteps(steps: Deduction[]): string {
  return steps
    .map(
      ({ technique, grade, sentence }, i) =>
        `${String(i + 1).padStart(3)}. ${technique} (${grade}): ${sentence}`,
    )
    .join('\n');
}

type GenerateFlags = {
  size: GridSize;
  grade: Grade;
  fleet?: number[];
  count: number;
  seed: string;
  output: string;
  json?: boolean;
};

function addGenerate(parent: Command, terminal: Terminal): void {
  parent
    .command('generate')
    .description('make puzzles with one solution, of exactly one grade')
    .addOption(
      new Option('--size <size>', 'a side from 6 to 16, or rows by columns such as 8x12')
        .argParser(parseSize)
        .default({ rows: 10, cols: 10 }, '10'),
    )
    .addOption(new Option('--grade <grade>', 'how hard').choices(GRADES).default('medium'))
    .option(
      '--fleet <lengths>',
      'the ships, such as 4,3,3,2 (default: a fleet that suits the size)',
      parseFleet,
    )
    .option('--count <count>', 'how many', countFrom(1, 10_000), 1)
    .addOption(seedOption())
    .option('-o, --output <file>', 'where to write, or - for standard output', '-')
    .option('--json', 'print JSON, with the solutions')
    .addHelpText('after', examples('puzzle generate --size 8 --grade hard --count 5 -o five.txt'))
    .action(async ({ size, grade, fleet, count, seed, output, json }: GenerateFlags) => {
      const seeds = Array.from({ length: count }, (_, i) => (i === 0 ? seed : `${seed} ${i}`));
      const made = await mapWithProgress(terminal, seeds, (own) => ({
        grade,
        ...generatePuzzle({ ...size, grade, fleet, seed: own }),
      }));
      const text = json ? toJson(made) : formatPuzzles(made.map(({ puzzle }) => puzzle));
      if (output === '-') terminal.stdout.write(text);
      else writeFiles({ [output]: text });
    });
}

function addSolve(parent: Command, terminal: Terminal): void {
  parent
    .command('solve')
    .description("find each puzzle's solution, and say whether it is the only one")
    .argument(...FILE)
    .option('--explain', 'show each deduction')
    .option(
      '--max-steps <count>',
      'give up on a puzzle after trying so many ships (default: 5000000)',
      countFrom(1, 1e12),
    )
    .option('--json', 'print JSON')
    .addHelpText('after', examples('puzzle solve five.txt --explain'))
    .action(
      async (
        path: string,
        { explain, maxSteps, json }: { explain?: boolean; maxSteps?: number; json?: boolean },
      ) => {
        const results = await mapWithProgress(terminal, await readPuzzles(path, terminal), (puzzle) => {
          const result = solvePuzzle(puzzle, { maxSteps });
          return {
            puzzle,
            status: statusOf(result),
            ...result,
            ...(explain && { steps: explainPuzzle(puzzle), grade: gradePuzzle(puzzle) }),
          };
        });
        const blocks = results.flatMap(({ puzzle, status, solutions, steps, grade }, i) => [
          `Puzzle ${i + 1}: ${STATUS_WORDS[status]}`,
          ...(steps?.length ? [formatSteps(steps)] : []),
          ...(grade === null ? ['Deduction stops here.'] : []),
          ...solutions.map((layout) => draw(layout, puzzle)),
        ]);
        terminal.stdout.write(json ? toJson(results) : `${blocks.join('\n\n')}\n`);
      },
    );
}

function addGrade(parent: Command, terminal: Terminal): void {
  parent
    .command('grade')
    .description('say how hard each puzzle is')
    .argument(...FILE)
    .option('--json', 'print JSON')
    .addHelpText('after', examples('puzzle grade five.txt'))
    .action(async (path: string, { json }: { json?: boolean }) => {
      const results = await mapWithProgress(terminal, await readPuzzles(path, terminal), (puzzle) => {
        const grade = gradePuzzle(puzzle);
        return { grade, status: grade ? 'unique' : statusOf(solvePuzzle(puzzle)) };
      });
      const reasons = {
        none: 'it has no solution',
        unique: 'deduction does not finish it',
        several: 'it has several solutions',
        'gave-up': 'deduction does not finish it',
      };
      const lines = results.map(
        ({ grade, status }, i) => `Puzzle ${i + 1}: ${grade ?? `no grade, as ${reasons[status]}`}\n`,
      );
      terminal.stdout.write(json ? toJson(results) : lines.join(''));
    });
}

/** Adds `battleships puzzle` and its subcommands. */
export function addPuzzle(program: Command, terminal: Terminal): void {
  const parent = program
    .command('puzzle')
    .description('generate, solve and grade solitaire puzzles')
    .addHelpText('after', examples('puzzle generate --grade hard | battleships puzzle solve --explain'));
  for (const add of [addGenerate, addSolve, addGrade]) add(parent, terminal);
}
