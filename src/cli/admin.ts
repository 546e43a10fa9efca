import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import type { Admin } from '../server/index.js';
import { formatFound, formatJson, formatStats, formatSubject, formatTournaments } from './adminReports.js';
import { fileError } from './files.js';
import { examples } from './options.js';
import { databaseOption, dataOption, ignoreUnsetVariables, postgresNamed } from './serverOptions.js';
import type { Terminal } from './terminal.js';

type Flags = { data: string; json?: boolean; yes?: boolean };

/** A command's result, for programs and for people. */
type Outcome = { json: unknown; text: string };

/** `confirm` throws unless the operator agrees. */
type Task = (
  admin: Admin,
  argument: string,
  confirm: (question: string) => Promise<void>,
) => Promise<Outcome>;

const stats: Task = async (admin) => {
  const json = await admin.stats();
  return { json, text: formatStats(json) };
};

const find: Task = async (admin, text) => {
  const json = await admin.find(text);
  return { json, text: formatFound(json) };
};

const erase: Task = async (admin, id, confirm) => {
  const player = await admin.player(id);
  const ban = player.isBanned ? ' Their ban goes too.' : '';
  await confirm(`Erase ${formatSubject(player)}, with their logbook, and give up their games?${ban}`);
  await admin.erase(id);
  return { json: { erased: player.id }, text: `Erased ${formatSubject(player)}.` };
};

const ban: Task = async (admin, id) => {
  const player = await admin.player(id);
  await admin.ban(id);
  const hosting = await admin.hostedBy(id);
  const lines = [`Banned ${formatSubject(player)} from strangers and tournaments.`];
  if (hosting.length > 0)
    lines.push(
      'They can no longer run these, which "battleships admin close" ends:',
      formatTournaments(hosting),
    );
  return { json: { banned: player.id, hosting }, text: lines.join('\n') };
};

const unban: Task = async (admin, id) => {
  const player = await admin.player(id);
  if (player.isBanned) await admin.unban(id);
  const text = `${formatSubject(player)} ${player.isBanned ? 'is no longer' : 'was not'} banned.`;
  return { json: { unbanned: player.id }, text };
};

const close: Task = async (admin, given, confirm) => {
  const tournament = await admin.tournament(given);
  const [json, subject] = [{ closed: tournament.id }, formatSubject(tournament)];
  if (tournament.stage === 'over') return { json, text: `${subject} is already over.` };
  await confirm(`End ${subject}, and call off its games that are under way?`);
  await admin.close(tournament.id);
  return { json, text: `Closed ${subject}.` };
};

const carryOver: Task = async (admin, address) => {
  await admin.carryOverFrom(address);
  const text = 'What was dropped, erased, banned or closed in the old database now is in this one too.';
  return { json: { carriedOver: true }, text };
};

const TASKS: readonly [usage: string, description: string, example: string, Task][] = [
  ['stats', 'count the players, games, tournaments and bytes', 'stats --json', stats],
  ['find <text>', 'list the players and tournaments whose name or title holds the text', 'find sam', find],
  ['erase <id>', 'delete all that the server holds of a player', 'erase 3f9c2a7be01d4c58', erase],
  ['ban <id>', 'bar a player from strangers and tournaments', 'ban 3f9c2a7be01d4c58', ban],
  ['unban <id>', 'lift a ban', 'unban 3f9c2a7be01d4c58', unban],
  ['close <tournament>', 'end a tournament, given its id, code or link', 'close KXRTBM', close],
  [
    'carry-over <old-url>',
    'after pg_restore, repeat the erasures and bans of the old database',
    'carry-over postgres://host/old --database postgres://host/restored',
    carryOver,
  ],
];

/** Throws unless the operator says yes. It asks on standard error, which leaves standard output to the result. */
async function ask(question: string, { stdin, stderr }: Terminal): Promise<void> {
  if (!stdin.isTTY) throw new Error('this cannot be undone, and there is no terminal to ask in: add --yes');
  stderr.write(`${question}\nThis cannot be undone. Go on? [y/N] `);
  const lines = createInterface({ input: stdin });
  const { value = '' } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!/^\s*y(es)?\s*$/i.test(value)) throw new Error('nothing was changed');
}

async function perform(task: Task, argument: string, command: Command, terminal: Terminal): Promise<void> {
  const { data, json, yes } = command.opts<Flags>();
  const { Admin } = await import('../server/index.js');
  const admin = await Admin.open({ data, database: postgresNamed(command) }).catch((error: unknown) => {
    throw fileError('open', 'the database', error);
  });
  const confirm = async (question: string): Promise<void> => (yes ? undefined : ask(question, terminal));
  const outcome = await task(admin, argument, confirm).finally(() => admin.end());
  terminal.stdout.write(`${json ? formatJson(outcome.json) : outcome.text}\n`);
}

/** Adds `battleships admin` and its subcommands. */
export function addAdmin(program: Command, terminal: Terminal): void {
  const command = program
    .command('admin')
    .description('see what a server holds, and remove players or tournaments')
    .addOption(dataOption())
    .addOption(databaseOption("the server's PostgreSQL, if it uses one"))
    .option('--json', 'print JSON')
    .option('--yes', 'do not ask before what cannot be undone')
    .addHelpText('after', examples('admin stats --data /var/lib/battleships', 'admin find sam'))
    .hook('preAction', ignoreUnsetVariables);
  for (const [usage, description, example, task] of TASKS) {
    const subcommand = command
      .command(usage)
      .description(description)
      .addHelpText('after', examples(`admin ${example}`));
    subcommand.action(() => perform(task, subcommand.args[0] ?? '', command, terminal));
  }
}
