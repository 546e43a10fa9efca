import { join } from 'node:path';
import { Command } from 'commander';
import { createRng } from '../domain/support/rng.js';
import type { GridSize } from '../domain/types.js';
import { differentArmadas } from '../puzzle/armada.js';
import { formatArmadas, formatMatrices } from '../puzzle/formats/writeBpg.js';
import { makeFolder, writeFiles } from './files.js';
import { numberBetween, seedOption } from './options.js';
import { causeOf, type Program } from './terminal.js';

const HELP = `Usage: [<options>] <number_of_puzzles>
  Program options are:
    --rows <num>       Rows of the grid, in the range 7 to 16. Default: 10.
    --cols <num>       Columns of the grid, in the range 7 to 16. Default: 10.
    --seed <seed>      Any number or word, to repeat a run. Default: random.
    --out <dir>        The folder to write to. Default: the current one.
    --help             Print this help.
    --version          Print the version.
  Requested input is:
    number_of_puzzles  How many different layouts, in the range 1 to 100.
  Example:
    bpg --rows 8 --cols 12 20    writes puzzles_armada.bp and puzzles_matrix.bp
`;

type Request = { size: GridSize; count: number; seed: string; out: string };

function invalid(what: string): never {
  throw new Error(`invalid number of ${what}!`);
}

function parseRequest(args: string[]): Request {
  const command = new Command()
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .argument('[count]')
    // Optional values, so that a missing one is reported in the same words as a wrong one.
    .option('--rows [num]', '', '10')
    .option('--cols [num]', '', '10')
    .addOption(seedOption())
    .option('--out <dir>', '', '.')
    .parse(args, { from: 'user' });
  const { rows, cols, seed, out } = command.opts<{
    rows: unknown;
    cols: unknown;
    seed: string;
    out: string;
  }>();
  return {
    size: {
      rows: numberBetween(rows, 7, 16) ?? invalid('rows'),
      cols: numberBetween(cols, 7, 16) ?? invalid('columns'),
    },
    count: numberBetween(command.args[0], 1, 100) ?? invalid('puzzles'),
    seed,
    out,
  };
}

function generate({ size, count, seed, out }: Request): string {
  const layouts = differentArmadas(size, count, createRng(seed));
  const [armada, matrix] = [join(out, 'puzzles_armada.bp'), join(out, 'puzzles_matrix.bp')];
  makeFolder(out);
  writeFiles({ [armada]: formatArmadas(size, layouts), [matrix]: formatMatrices(size, layouts) });
  return `Wrote ${count} layout${count === 1 ? '' : 's'} of ${size.rows} by ${size.cols} to ${armada} and ${matrix}.\n`;
}

/** The `bpg` program: writes layouts in which no ships touch. */
export const bpg: Program = async (args, { stdout, stderr }, version) => {
  const asks = (...flags: string[]): boolean => flags.some((flag) => args.includes(flag));
  let request: Request | undefined;
  try {
    if (args.length === 0 || asks('--help', '-h')) stdout.write(HELP);
    else if (asks('--version', '-V')) stdout.write(`${version}\n`);
    else stdout.write(generate((request = parseRequest(args))));
    return 0;
  } catch (error) {
    stderr.write(`bpg ERROR: "${causeOf(error)}"\n${request ? '' : `\n${HELP}`}`);
    return 1;
  }
};
