import type { Command } from 'commander';
import { OPPONENTS_BY_NUMBER } from '../ai/roster.js';
import { Gameboard } from '../domain/Gameboard.js';
import { defineRules } from '../domain/rules/rules.js';
import { NAMED_RULES, type RulesName } from '../domain/rules/ruleSets.js';
import { MOST_CHARGES, WEAPONS } from '../domain/rules/weapons.js';
import { createRng } from '../domain/support/rng.js';
import type { GridSize, Rules, Weapon } from '../domain/types.js';
import { battle, oneSided, type ConsoleGame } from './consoleGames.js';
import { scoreAt } from './consoleText.js';
import { opponentNamed } from './opponent.js';
import { examples, moveTimeOption, parseSize, rulesOption, seedOption } from './options.js';
import { Prompter } from './Prompter.js';
import type { Terminal } from './terminal.js';
import { HOW_TO_FIRE, parseTypedMoves, TYPED_WEAPONS } from './typedMoves.js';
import { typeInFleet } from './typeInFleet.js';

const WHAT_IT_DOES: Readonly<Record<Weapon, string>> = {
  sonar: 'Hears whether a ship is in the 3×3. You go again.',
  torpedo: 'Runs in from the edge until it hits.',
  barrage: 'Fires at the whole 3×3.',
};

function helpFor({ islands, weapons }: Rules): string {
  const prices = WEAPONS.filter((name) => weapons?.[name]).map(
    (name) => `  ${TYPED_WEAPONS[name].padEnd(18)}Costs ${weapons![name]}. ${WHAT_IT_DOES[name]}`,
  );
  return [
    `${HOW_TO_FIRE} "help" shows this again, and "quit" leaves.`,
    weapons && [
      `A plain shot that misses earns a charge, up to ${MOST_CHARGES}. Charges pay for weapons:`,
      ...prices,
    ],
    `Key:  . unknown   o miss   X hit   # sunk   S ship${islands ? '   ^ land' : ''}`,
    weapons?.sonar && '      ? a ship is on one of these   - empty, by sonar',
  ]
    .flatMap((lines) => lines || [])
    .join('\n');
}

async function converse(game: ConsoleGame, prompter: Prompter): Promise<void> {
  const { rules } = game.target.opponentView();
  const help = helpFor(rules);
  function showTurn(reports: string[]): void {
    const { afloat } = game.target.opponentView();
    const count = game.shotsLeft();
    const turn = rules.volleys
      ? `Call ${count} squares on one line, such as a1 b2.`
      : `Shots left in this turn: ${count}`;
    const remaining = `Still to sink: ${afloat.map((ship) => ship.length).join(' ')}`;
    prompter.say(
      '',
      game.draw(),
      '',
      ...reports,
      ...(game.ending() ? [] : [remaining, ...game.charges(), ...(count > 1 ? [turn] : [])]),
    );
  }
  prompter.say(help);
  showTurn([]);
  while (
    !game.ending() &&
    (await prompter.ask('Fire at: ', help, async (line) =>
      showTurn(await game.fire(parseTypedMoves(line, rules))),
    ))
  );
  prompter.say(game.ending() ? `Game over. ${game.ending()}` : `\nLeft after ${scoreAt(game.target)}.`);
}

type Options = {
  rules: RulesName;
  seed: string;
  size?: GridSize;
  cheat?: boolean;
  vs?: string;
  place?: boolean;
  moveTime: number;
};

/** Adds `battleships play`. */
export function addPlay(program: Command, terminal: Terminal): void {
  program
    .command('play')
    .description('sink a hidden fleet, alone or against the computer')
    .option(
      '--vs <opponent>',
      `fight one of ${OPPONENTS_BY_NUMBER.join(', ')}, a strategy module, a .py file or a quoted command`,
    )
    .option(
      '--place',
      'type in your own fleet, for a battle against the lieutenant unless --vs names another',
    )
    .addOption(rulesOption('solo'))
    .option('--size <size>', 'another grid: a side from 1 to 26, or rows by columns such as 8x12', parseSize)
    .addOption(seedOption())
    .addOption(moveTimeOption())
    .option('--cheat', 'show the hidden ships')
    .addHelpText(
      'after',
      examples('play', 'play --vs captain --rules russian', 'play --vs cadet --rules archipelago'),
    )
    .action(async ({ size, place, vs = place ? 'lieutenant' : undefined, ...options }: Options) => {
      const settings = { ...options, rules: defineRules({ ...NAMED_RULES[options.rules], ...size }) };
      const opponent = vs ? await opponentNamed(vs, options.seed, options.moveTime) : undefined;
      let game: ConsoleGame | undefined;
      const own = new Gameboard(settings.rules);
      const prompter = new Prompter(terminal);
      try {
        if (place && !(await typeInFleet(own, createRng(`own fleet ${options.seed}`), prompter)))
          return prompter.say('\nLeft.');
        game = opponent ? await battle(settings, own, opponent, terminal) : oneSided(settings, terminal);
        await converse(game, prompter);
      } finally {
        await opponent?.leave(game?.computer);
        prompter.close();
      }
    });
}
