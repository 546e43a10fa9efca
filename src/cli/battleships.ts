import { Command, CommanderError } from 'commander';
import { addArena } from './arena.js';
import { examples } from './options.js';
import { addPlay } from './play.js';
import { addPuzzle } from './puzzle.js';
import { addServe } from './serve.js';
import { addSimulate } from './simulate.js';
import { causeOf, type Program } from './terminal.js';

/** The `battleships` program and its subcommands. */
export const battleships: Program = async (args, terminal, version) => {
  const program = new Command('battleships')
    .description('Battleship in the terminal.')
    .version(version)
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
      outputError: () => {}, // every failure is reported below, in one form
    })
    .addHelpText('after', examples('play --vs captain', 'simulate --help'));
  for (const add of [addPlay, addServe, addSimulate, addArena, addPuzzle]) add(program, terminal);
  try {
    await program.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError && /help|version/.test(error.code)) return error.exitCode;
    terminal.stderr.write(`battleships: ${causeOf(error)}\n`);
    return 1;
  }
};
