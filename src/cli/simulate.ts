import type { Command } from 'commander';
import { simulate } from '../simulator/simulate.js';
import { isSameFile, readInput, writeFiles } from './files.js';
import { examples } from './options.js';
import type { Terminal } from './terminal.js';

/** Adds `battleships simulate`. */
export function addSimulate(program: Command, terminal: Terminal): void {
  program
    .command('simulate')
    .description('play a seven-line battle file, and write both grids and the result')
    .argument('[input]', 'the battle file, or - for standard input', 'input.txt')
    .option('-o, --output <file>', 'where to write, or - for standard output', 'output.txt')
    .addHelpText(
      'after',
      `
The seven lines: the side of the grid (1 to 9); ships per player; each player's
ships; missiles per player (1 to 99); each player's targets. A position is
row:column, counted from 0, as in 0:1,2:2.
${examples('simulate battle.txt -o result.txt', 'simulate - -o - < battle.txt')}`,
    )
    .action(async (input: string, { output }: { output: string }) => {
      const result = await readInput(input, terminal, simulate);
      if (output === '-') return void terminal.stdout.write(result);
      if (isSameFile(input, output)) throw new Error(`cannot write ${output}: it is the input file`);
      terminal.stdout.write('Starting game...\n');
      writeFiles({ [output]: result });
      terminal.stdout.write('Game over, thanks for playing :)\n');
    });
}
