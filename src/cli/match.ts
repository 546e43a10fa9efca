import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { Command } from 'commander';
import { OPPONENTS_BY_NUMBER } from '../ai/roster.js';
import { entrantsFrom } from '../contest/entrants.js';
import { printable } from '../contest/Forfeit.js';
import { playContest, type Contest } from '../contest/playContest.js';
import { formatCsv } from '../contest/report/csv.js';
import { formatReport } from '../contest/report/html.js';
import { forfeitsOf, standingsOf, turnsHeading, turnsToWin, winsAgainst } from '../contest/standings.js';
import { NAMED_RULES, type RulesName } from '../domain/rules/ruleSets.js';
import { hostScript, reportAssets } from './builtFiles.js';
import { makeFolder, writeFiles } from './files.js';
import { countFrom, examples, moveTimeOption, rulesOption, seedOption } from './options.js';
import { withProgress } from './progress.js';
import { formatTable } from './table.js';
import type { Terminal } from './terminal.js';

function asText(contest: Contest, rules: RulesName): string {
  const standings = standingsOf(contest);
  const labels = standings.map(({ name }, i) => `${String(i + 1).padStart(2)}. ${printable(name)}`);
  const table = standings.map(({ name, wins, losses, forfeits, share, margin, msPerMove }, i) => [
    labels[i]!,
    ...[wins, losses, forfeits].map(String),
    `${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`,
    msPerMove?.toFixed(2) ?? '',
    ...turnsToWin(contest, name),
  ]);
  const cross = standings.map(({ name }, i) => [
    labels[i]!,
    ...standings.map((other) => String(winsAgainst(contest, name, other.name) ?? '·')),
  ]);
  return [
    `Games a pair: ${contest.games}. Rules: ${rules}. Seed: ${contest.seed}.`,
    formatTable([
      ['    Bot', 'Wins', 'Losses', 'Forfeits', 'Share won', 'ms a move', ...turnsHeading(contest)],
      ...table,
    ]),
    formatTable([['    Wins against', ...labels.map((_, i) => `${i + 1}.`)], ...cross], 2),
  ].join('\n\n');
}

/** Timings are left out, so that the same seed gives the same output. */
function asJson(contest: Contest, rules: RulesName): string {
  const standings = standingsOf(contest).map(({ name, wins, losses, forfeits }) => ({
    name,
    wins,
    losses,
    forfeits,
  }));
  const pairs = contest.pairs.map(({ sides }) => ({
    names: sides.map(({ name }) => name),
    wins: sides.map(({ wins }) => wins),
    forfeits: sides.map(({ forfeits }) => forfeits),
  }));
  return JSON.stringify({ rules, games: contest.games, seed: contest.seed, standings, pairs }, null, 2);
}

type Options = {
  games: number;
  rules: RulesName;
  moveTime: number;
  seed: string;
  out?: string;
  json?: boolean;
};

/** Adds `battleships match`. */
export function addMatch(program: Command, terminal: Terminal): void {
  const warn = (message: string): void => void terminal.stderr.write(`${printable(message)}\n`);
  program
    .command('match')
    .description('play a contest between bots in any language, and our opponents')
    .argument(
      '<entrants...>',
      `any of ${OPPONENTS_BY_NUMBER.join(', ')}, a strategy module, a .py file, a quoted command, or a folder of bots`,
    )
    .option('--games <count>', 'games for each pair', countFrom(1, 1_000_000), 100)
    .addOption(rulesOption('classic'))
    .addOption(moveTimeOption())
    // The default seed is long, or a bot could find it by trying each one against the fleets that it has seen.
    .addOption(seedOption(randomBytes(12).toString('hex')))
    .option('--out <dir>', 'write report.html and standings.csv there')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('match mine.py cadet', 'match class/ captain "java Bot" --games 20 --out results'),
    )
    .addHelpText(
      'after',
      '\nA bot runs with your rights. Enter only those that you trust, or confine them as docs/bots.md shows.',
    )
    .action(async (typed: string[], { games, rules, moveTime, seed, out, json }: Options) => {
      const entrants = entrantsFrom(typed, hostScript(), warn);
      if (entrants.length < 2)
        throw new Error('a match needs two entrants or more: add an opponent, such as cadet');
      if (out) makeFolder(out);
      const terms = { rules: NAMED_RULES[rules], games, moveMs: moveTime, seed };
      const total = (games * entrants.length * (entrants.length - 1)) / 2;
      const contest = await withProgress(terminal, total, 'games', (advance) =>
        playContest(entrants, terms, () => advance(1)),
      );

      for (const name of contest.names)
        for (const text of forfeitsOf(contest, name)) warn(`${name} ${text}\n`);
      terminal.stdout.write(`${(json ? asJson : asText)(contest, rules)}\n`);
      if (!out) return;
      const [page, csv] = [join(out, 'report.html'), join(out, 'standings.csv')];
      writeFiles({ [page]: formatReport(contest, reportAssets()), [csv]: formatCsv(contest) });
      warn(`\nWrote ${page} and ${csv}.`);
    });
}
