import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { starterFor } from '../contest/starters.js';
import type { JoinFlags } from './botJoin.js';
import { makeFolder, writeFiles } from './files.js';
import { countFrom, examples, moveTimeOption } from './options.js';
import type { Terminal } from './terminal.js';

/** The `type` of the package that a folder is in, which tells Node how to read a `.js` file there. */
function packageTypeIn(folder: string): string | undefined {
  const manifest = join(folder, 'package.json');
  if (existsSync(manifest))
    return /"type"\s*:\s*"(module|commonjs)"/.exec(readFileSync(manifest, 'utf8'))?.[1];
  return dirname(folder) === folder ? undefined : packageTypeIn(dirname(folder));
}

function addJoin(bot: Command, terminal: Terminal): void {
  bot
    .command('join')
    .description('have a bot play a person, or enter a tournament, on a server')
    .argument('<link>', 'an invitation or a tournament, in quotes')
    .argument('<entrant>', 'one of our opponents, a strategy module, a .py file or a quoted command')
    .option('--name <name>', "what others call it, in place of its file's name")
    .option('--games <count>', 'at an invitation, offer rematches up to so many games', countFrom(1, 1000), 1)
    .option('--pause <ms>', 'wait before each move, so that people can follow', countFrom(0, 5000), 300)
    .addOption(moveTimeOption().default(5000))
    .addHelpText('after', examples('bot join "http://localhost:8080/#/live/…" mine.py --name Mine'))
    // No other command should wait for the live client to load.
    .action(async (link: string, entrant: string, flags: JoinFlags) =>
      (await import('./botJoin.js')).botJoin(link, entrant, flags, terminal),
    );
}

function addNew(bot: Command, { stdout }: Terminal): void {
  bot
    .command('new')
    .description('write a short bot to start from')
    .argument('<file>', 'its name, ending in .py or .js')
    .addHelpText('after', examples('bot new mine.py'))
    .action((path: string) => {
      const text = starterFor(path, packageTypeIn(dirname(resolve(path))));
      if (existsSync(path)) throw new Error(`${path} is there already: choose another name`);
      makeFolder(dirname(path));
      writeFiles({ [path]: text });
      const typed = /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", `'\\''`)}'`;
      stdout.write(`Wrote ${path}. To fight the Cadet with it:\n\n  npx battleships match ${typed} cadet\n`);
    });
}

/** Adds `battleships bot new` and `bot join`. */
export function addBot(program: Command, terminal: Terminal): void {
  const bot = program.command('bot').description('begin a bot of your own, or seat one at a live game');
  addNew(bot, terminal);
  addJoin(bot, terminal);
}
