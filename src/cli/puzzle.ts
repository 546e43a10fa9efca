import { InvalidArgumentError, Option, type Command } from 'commander';
import { wordsOf } from '../domain/grid/notation.js';
import type { GridSize } from '../domain/types.js';
import { contradictionIn, explainPuzzle, gradePuzzle, type Deduction } from '../puzzle/deduction/deduce.js';
import { formatPuzzles } from '../puzzle/formats/own.js';
import { parsePuzzles } from '../puzzle/formats/parsePuzzles.js';
import { formatPuzzLink } from '../puzzle/formats/puzzLink.js';
import { generatePuzzle } from '../puzzle/generate.js';
import { GRADES, type Grade, type Puzzle } from '../puzzle/puzzle.js';
import type { SolveResult } from '../puzzle/search.js';
import { solvePuzzle } from '../puzzle/solve.js';
import { readInput, writeFiles } from './files.js';
import { countFrom, examples, parseSize, seedOption } from './options.js';
import { withProgress } from './progress.js';
import { drawPuzzle, drawSolution } from './puzzleGrid.js';
import type { Terminal } from './terminal.js';

const FILE = [
  '[file]',
  "a file in our own format or JSON, bpg's, CSPLib's or Bimaru's, or of digit grids, links or Boats game ids; - for standard input",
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

const maxStepsOption = (): Option =>
  new Option(
    '--max-steps <count>',
    'give up on a puzzle after trying so many places for ships (default: 5000000)',
  ).argParser(countFrom(1, 1e12));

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
  grid?: boolean;
  puzzlink?: boolean;
};

function formatMade(puzzles: Puzzle[], { grade, grid, puzzlink }: GenerateFlags): string {
  if (puzzlink) return puzzles.map((puzzle) => `${formatPuzzLink(puzzle)}\n`).join('');
  if (grid)
    return puzzles.map((puzzle, i) => `Puzzle ${i + 1}: ${grade}\n\n${drawPuzzle(puzzle)}\n`).join('\n');
  return formatPuzzles(puzzles);
}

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
    .addOption(new Option('--grid', 'draw each grid, to solve by hand').conflicts(['json', 'puzzlink']))
    .addOption(new Option('--puzzlink', 'print puzz.link addresses').conflicts('json'))
    .addHelpText('after', examples('puzzle generate --size 8 --grade hard --count 5 -o five.txt'))
    .action(async (flags: GenerateFlags) => {
      const { size, grade, fleet, count, seed, output, json } = flags;
      const seeds = Array.from({ length: count }, (_, i) => (i === 0 ? seed : `${seed} ${i}`));
      const made = await mapWithProgress(terminal, seeds, (own) => ({
        grade,
        ...generatePuzzle({ ...size, grade, fleet, seed: own }),
      }));
      const text = json
        ? toJson(made)
        : formatMade(
            made.map(({ puzzle }) => puzzle),
            flags,
          );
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
    .addOption(maxStepsOption())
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
            ...(explain && {
              steps: explainPuzzle(puzzle),
              grade: gradePuzzle(puzzle),
              contradiction: contradictionIn(puzzle),
            }),
          };
        });
        const blocks = results.flatMap(({ puzzle, status, solutions, steps, grade, contradiction }, i) => [
          `Puzzle ${i + 1}: ${STATUS_WORDS[status]}`,
          ...(steps?.length ? [formatSteps(steps)] : []),
          ...(grade === null ? [contradiction ?? 'Deduction stops here.'] : []),
          ...(solutions.length === 0 ? [drawPuzzle(puzzle)] : []),
          ...solutions.map((layout) => drawSolution(layout, puzzle)),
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
    .addOption(maxStepsOption())
    .option('--json', 'print JSON')
    .addHelpText('after', examples('puzzle grade five.txt'))
    .action(async (path: string, { json, maxSteps }: { json?: boolean; maxSteps?: number }) => {
      const results = await mapWithProgress(terminal, await readPuzzles(path, terminal), (puzzle) => {
        const grade = gradePuzzle(puzzle);
        return { grade, status: grade ? 'unique' : statusOf(solvePuzzle(puzzle, { maxSteps })) };
      });
      const reasons = {
        none: 'it has no solution',
        unique: 'deduction does not finish it',
        several: 'it has several solutions',
        'gave-up': 'deduction does not finish it and the solver gave up',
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
