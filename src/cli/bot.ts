import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { starterFor } from '../contest/starters.js';
import { makeFolder, writeFiles } from './files.js';
import { examples } from './options.js';
import type { Terminal } from './terminal.js';

/** The `type` of the package that a folder is in, which tells Node how to read a `.js` file there. */
function packageTypeIn(folder: string): string | undefined {
  const manifest = join(folder, 'package.json');
  if (existsSync(manifest))
    return /"type"\s*:\s*"(module|commonjs)"/.exec(readFileSync(manifest, 'utf8'))?.[1];
  return dirname(folder) === folder ? undefined : packageTypeIn(dirname(folder));
}

/** Adds `battleships bot new`. */
export function addBot(program: Command, { stdout }: Terminal): void {
  program
    .command('bot')
    .description('begin a bot of your own')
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
