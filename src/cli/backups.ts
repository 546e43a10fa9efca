import type { Command } from 'commander';
import { fileError } from './files.js';
import { examples } from './options.js';
import { databaseOption, dataOption, ignoreUnsetVariables, postgresNamed } from './serverOptions.js';
import type { Terminal } from './terminal.js';

type Flags = { data: string };

const gamesIn = (count: number): string => `${count} live game${count === 1 ? '' : 's'}`;

/** Adds `battleships backup` and `battleships restore`. */
export function addBackups(program: Command, { stdout }: Terminal): void {
  const add = (name: string, description: string): Command =>
    program
      .command(`${name} <file>`)
      .description(description)
      .addOption(dataOption())
      .addOption(databaseOption().hideHelp())
      .addHelpText('after', examples(`${name} monday.sqlite --data /var/lib/battleships`))
      .hook('preAction', ignoreUnsetVariables)
      .hook('preAction', (command) => {
        if (postgresNamed(command))
          throw new Error(
            `${name} is for SQLite, and --database or DATABASE_URL names PostgreSQL: use pg_dump and pg_restore`,
          );
      });

  add('backup', "copy a server's SQLite database to a file, even while it runs").action(
    async (file: string, { data }: Flags) => {
      const { backUp } = await import('../server/index.js');
      const games = await backUp(data, file).catch((error: unknown) => {
        throw fileError('back up', `${data} to ${file}`, error);
      });
      stdout.write(`Backed up ${gamesIn(games)} to ${file}.\n`);
    },
  );

  add('restore', "put a backup in place of a stopped server's SQLite database").action(
    async (file: string, { data }: Flags) => {
      const { restore } = await import('../server/index.js');
      const { games, kept, unread } = await restore(data, file).catch((error: unknown) => {
        throw fileError('restore', file, error);
      });
      stdout.write(`Restored ${gamesIn(games)} to ${data}.\n`);
      if (unread)
        stdout.write(
          `The database that was there could not be read (${unread}), so devices dropped and copies deleted since the backup are back, until the browser that removed each one next visits. Repeat any "battleships admin" erase, ban, unban or close since then.\n`,
        );
      if (kept) stdout.write(`The database that was there is in ${kept}. Delete it once all is well.\n`);
    },
  );
}
