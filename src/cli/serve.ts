import { Option, type Command } from 'commander';
import { countFrom, examples } from './options.js';
import type { Terminal } from './terminal.js';

type ServeFlags = { port: number; host: string; data: string; database?: string; trustProxy?: boolean };

/** Adds `battleships serve`. */
export function addServe(program: Command, terminal: Terminal): void {
  program
    .command('serve')
    .description('serve the game to browsers, with live play')
    .addOption(
      new Option('--port <port>', 'the port').env('PORT').argParser(countFrom(0, 65_535)).default(8080),
    )
    .option('--host <host>', 'the address to listen on: 0.0.0.0 lets other devices in', '127.0.0.1')
    .option('--data <dir>', 'the folder for live games', 'battleships-data')
    .addOption(
      new Option('--database <url>', 'keep live games in PostgreSQL, which servers can share').env(
        'DATABASE_URL',
      ),
    )
    .option('--trust-proxy', 'take addresses from the X-Forwarded-For of a proxy in front')
    .addHelpText(
      'after',
      examples('serve --host 0.0.0.0', 'serve --database postgres://localhost/battleships'),
    )
    // The server is large, and no other command should wait for it to load.
    .action(async (flags: ServeFlags) =>
      (await import('./serveUntilStopped.js')).serveUntilStopped(flags, terminal),
    );
}
