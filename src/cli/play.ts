import type { Command } from 'commander';
import { OPPONENTS_BY_NUMBER } from '../ai/roster.js';
import { Gameboard } from '../domain/Gameboard.js';
import { parseCoord } from '../domain/grid/coords.js';
import { defineRules } from '../domain/rules/rules.js';
import { NAMED_RULES, type RulesName } from '../domain/rules/ruleSets.js';
import { badInput, quoted, refusalOf } from '../domain/support/errors.js';
import { createRng } from '../domain/support/rng.js';
import type { Coord, GridSize } from '../domain/types.js';
import { linesOf } from '../text/text.js';
import { battle, oneSided, shotsAt, type ConsoleGame } from './consoleGames.js';
import { opponentNamed } from './opponent.js';
import { examples, moveTimeOption, parseSize, rulesOption, seedOption } from './options.js';
import { Prompter } from './Prompter.js';
import type { Terminal } from './terminal.js';
import { typeInFleet } from './typeInFleet.js';

const HOW_TO_FIRE = 'Type a square such as c7, or its column and row such as 3 7.';

const HELP = `${HOW_TO_FIRE} "help" shows this again, and "quit" leaves.\nKey:  . unknown   o miss   X hit   # sunk   S ship`;

/** Reads `c7`, `3 7`, `3,7` or `(3,7)`. */
function parseSquare(line: string): Coord {
  const text = linesOf(line)[0]?.text ?? '';
  const [, x, y] = /^\(?\s*(-?\d+)[\s,]+(-?\d+)\s*\)?$/.exec(text) ?? [];
  if (x) return { row: Number(y) - 1, col: Number(x) - 1 };
  if (refusalOf(() => parseCoord(text)))
    badInput(text ? `${quoted(text)} is not a square.\n${HOW_TO_FIRE}` : HOW_TO_FIRE);
  return parseCoord(text);
}

/** Reads one square, or a volley such as `c7 d4 e2` or `(3,7) (4,4)`. */
function parseSquares(line: string): Coord[] {
  const SQUARE = /[a-z]\s*\d+|\(?\s*-?\d+[\s,]+-?\d+\s*\)?/gi;
  const isList = /^[\s,;]*$/.test(line.replace(SQUARE, ''));
  return ((isList && line.match(SQUARE)) || [line]).map(parseSquare);
}

async function converse(game: ConsoleGame, prompter: Prompter): Promise<void> {
  function showTurn(reports: string[]): void {
    const { afloat, rules } = game.target.opponentView();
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
      ...(game.ending() ? [] : count > 1 ? [remaining, turn] : [remaining]),
    );
  }
  prompter.say(HELP);
  showTurn([]);
  while (
    !game.ending() &&
    (await prompter.ask('Fire at: ', HELP, async (line) => showTurn(await game.fire(parseSquares(line)))))
  );
  prompter.say(game.ending() ? `Game over. ${game.ending()}` : `\nLeft after ${shotsAt(game.target)}.`);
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
    .addHelpText('after', examples('play', 'play --vs captain --rules russian'))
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
