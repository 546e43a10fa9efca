import { Command, CommanderError } from 'commander';
import { addAdmin } from './admin.js';
import { addArena } from './arena.js';
import { addBackups } from './backups.js';
import { addBot } from './bot.js';
import { addMatch } from './match.js';
import { examples } from './options.js';
import { addPlay } from './play.js';
import { addPuzzle } from './puzzle.js';
import { addServe } from './serve.js';
import { addSimulate } from './simulate.js';
import { causeOf, type Program } from './terminal.js';

const WHERE_TO_BEGIN = `
Where to begin:
  battleships play --vs captain    a battle here in the terminal
  battleships serve                the whole game, in your browser
  battleships bot new mine.py      a bot of your own, to enter in a match
  battleships <command> --help     what a command can do`;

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
    .addHelpText('after', WHERE_TO_BEGIN)
    .addHelpText('after', examples('play --rules salvo --vs admiral', 'puzzle generate --grid'));
  for (const add of [
    addPlay,
    addServe,
    addBackups,
    addAdmin,
    addSimulate,
    addArena,
    addMatch,
    addBot,
    addPuzzle,
  ])
    add(program, terminal);
  try {
    await program.parseAsync(args.length > 0 ? args : ['--help'], { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError && /help|version/.test(error.code)) return error.exitCode;
    const { frames = [] } = Object(error) as { frames?: string[] };
    terminal.stderr.write([`battleships: ${causeOf(error)}`, ...frames, ''].join('\n'));
    return 1;
  }
};
