import { availableParallelism } from 'node:os';
import { Option, type Command } from 'commander';
import { FLEET_STYLES, type FleetStyle } from '../ai/arena/placing.js';
import type { Series } from '../ai/arena/playGame.js';
import { REMEMBERED_FLEETS } from '../ai/habits/limits.js';
import { OPPONENTS_BY_NUMBER } from '../ai/roster.js';
import { programFor } from '../contest/entrants.js';
import { NAMED_RULES, type RulesName } from '../domain/rules/ruleSets.js';
import { shotsInOneSidedTurn } from '../domain/rules/turns.js';
import { playBatchByBot, UNLEARNED, type Batch, type BatchResult } from './arena/entrants.js';
import { formatStandings, figuresOf } from './arena/report.js';
import { startThread } from './arena/thread.js';
import { countFrom, examples, moveTimeOption, rulesOption, seedOption } from './options.js';
import { withProgress } from './progress.js';
import type { Terminal } from './terminal.js';

const GAMES_PER_BATCH = 50;

/** Plays every entrant over the same games, on all cores. The scores do not depend on how many there are. */
async function playAll(
  entrants: string[],
  series: Series,
  { games, moveTime }: Pick<Options, 'games' | 'moveTime'>,
  terminal: Terminal,
): Promise<BatchResult[]> {
  // Round by round, so that a faulty entrant fails at once.
  const batches: Batch[] = [];
  for (let from = 0; from < games; from += GAMES_PER_BATCH) {
    for (const entrant of entrants)
      batches.push({ series, entrant, from, to: Math.min(games, from + GAMES_PER_BATCH) });
  }
  const results: BatchResult[] = [];
  const waiting = batches.entries();
  const threads = Array.from({ length: Math.min(availableParallelism(), batches.length) }, () =>
    startThread(terminal),
  );
  await withProgress(terminal, games * entrants.length, 'games', (advance) =>
    Promise.all(
      threads.map(async (thread) => {
        for (const [i, batch] of waiting) {
          const isBot = batch.entrant !== UNLEARNED && programFor(batch.entrant);
          results[i] = await (isBot ? playBatchByBot(batch, moveTime) : thread.play(batch));
          advance(batch.to - batch.from);
        }
      }),
    ),
  ).finally(() => {
    batches.length = 0; // after a failure, no other core takes more
    threads.forEach((thread) => thread.stop());
  });
  return entrants.map((_, entrant) => {
    const own = results.filter((_, i) => i % entrants.length === entrant);
    const total = (part: 'ms' | 'moves'): number => own.reduce((sum, result) => sum + result[part], 0);
    return { scores: own.flatMap(({ scores }) => scores), ms: total('ms'), moves: total('moves') };
  });
}

type Options = {
  rules: RulesName;
  games: number;
  seed: string;
  placing: FleetStyle;
  past: number;
  pastPlacing?: FleetStyle;
  moveTime: number;
  json?: boolean;
};

/** Adds `battleships arena`. */
export function addArena(program: Command, terminal: Terminal): void {
  program
    .command('arena')
    .description('compare strategies over the same seeded fleets')
    .argument(
      '[strategies...]',
      `any of ${OPPONENTS_BY_NUMBER.join(', ')} (all by default), a strategy module, a .py file or a quoted command`,
    )
    .addOption(rulesOption('classic'))
    .option('--games <count>', 'games for each strategy', countFrom(1, 10_000_000), 1000)
    .addOption(seedOption())
    .addOption(
      new Option('--placing <style>', 'how the fleets are placed').choices(FLEET_STYLES).default('uniform'),
    )
    .option(
      '--past <count>',
      'past fleets that the Admiral learns from before each game',
      countFrom(0, REMEMBERED_FLEETS),
      0,
    )
    .addOption(
      new Option('--past-placing <style>', 'how those were placed, if differently').choices(FLEET_STYLES),
    )
    .addOption(moveTimeOption())
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('arena captain ./my-strategy.js --games 5000', 'arena admiral --placing rim --past 10'),
    )
    .action(async (named: string[], { json, games, moveTime, ...options }: Options) => {
      const { rules, seed, placing, past, pastPlacing = placing } = options;
      const entrants = (named.length > 0 ? named : OPPONENTS_BY_NUMBER).flatMap((name) =>
        name === 'admiral' && past > 0 ? [UNLEARNED, name] : name,
      );
      const played = await playAll(
        entrants,
        { rules: NAMED_RULES[rules], seed, placing, past, pastPlacing },
        { games, moveTime },
        terminal,
      );
      const results = played.map((result, i) =>
        figuresOf(entrants[i]!, result, played[0]!, shotsInOneSidedTurn(NAMED_RULES[rules])),
      );
      const scoredIn = NAMED_RULES[rules].weapons ? 'turns' : 'shots';
      const learning = past > 0 ? `, after ${past} placed as "${pastPlacing}"` : '';
      terminal.stdout.write(
        json
          ? `${JSON.stringify({ rules, games, seed, placing, past, pastPlacing, scoredIn, results }, null, 2)}\n`
          : `Games: ${games}. Rules: ${rules}. Seed: ${seed}. Fleets placed as "${placing}"${learning}.\n\n${formatStandings(results, scoredIn)}\n`,
      );
    });
}
