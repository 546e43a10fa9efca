import { createInterface } from 'node:readline';
import { Option, type Command } from 'commander';
import { defineRules, parseCoord, type Coord } from '../domain/index.js';
import {
  badInput,
  linesOf,
  NAMED_RULES,
  quoted,
  refusalOf,
  type GridSize,
  type RulesName,
} from '../domain/internal.js';
import { duel, hunt, shotsAt, type ConsoleGame } from './consoleGames.js';
import { OPPONENTS } from './opponents.js';
import { examples, parseSize, rulesOption, seedOption } from './options.js';
import type { Terminal } from './terminal.js';

const HOW_TO_FIRE = 'Type a square such as c7, or its column and row such as 3 7.';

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

async function converse(game: ConsoleGame, { stdin, stdout }: Terminal): Promise<void> {
  const say = (...lines: string[]): void => void stdout.write(`${lines.join('\n')}\n`);
  const interactive = !!stdin.isTTY && !!stdout.isTTY;
  const input = createInterface({ input: stdin, output: stdout, terminal: interactive, prompt: 'Fire at: ' });
  const leave = (): void => input.close();
  input.on('SIGINT', leave);
  process.once('SIGINT', leave);

  function showTurn(reports: string[]): void {
    const { afloat, rules } = game.target.opponentView();
    const count = game.shotsLeft();
    const turn = rules.volleys
      ? `Call ${count} squares on one line, such as a1 b2.`
      : `Shots left in this turn: ${count}`;
    const remaining = `Still to sink: ${afloat.map((ship) => ship.length).join(' ')}`;
    say(
      '',
      game.draw(),
      '',
      ...reports,
      ...(game.ending() ? [] : count > 1 ? [remaining, turn] : [remaining]),
    );
  }
  // Piped input may be read to its end, which closes the interface, while lines are still waiting.
  const ask = (): void => (interactive ? input.prompt() : void stdout.write(input.getPrompt()));

  say(`${HOW_TO_FIRE} Ctrl-C leaves.`, 'Key:  . unknown   o miss   X hit   # sunk   S ship');
  showTurn([]);
  ask();
  for await (const line of input) {
    if (!stdin.isTTY) say(''); // nobody pressed Enter
    const refusal = refusalOf(() => showTurn(game.fire(parseSquares(line))));
    if (refusal) say(refusal.message);
    if (game.ending()) break;
    ask();
  }
  process.off('SIGINT', leave);
  input.close();
  stdin.destroy();
  say(game.ending() ? `Game over. ${game.ending()}` : `\nLeft after ${shotsAt(game.target)}.`);
}

type Options = { rules: RulesName; seed: string; size?: GridSize; cheat?: boolean; vs?: string };

/** Adds `battleships play`. */
export function addPlay(program: Command, terminal: Terminal): void {
  program
    .command('play')
    .description('sink a hidden fleet, alone or against the computer')
    .addOption(new Option('--vs <opponent>', 'fight a two-sided battle').choices(Object.keys(OPPONENTS)))
    .addOption(rulesOption('solo'))
    .option('--size <size>', 'another grid: a side from 1 to 26, or rows by columns such as 8x12', parseSize)
    .addOption(seedOption())
    .option('--cheat', 'show the hidden ships')
    .addHelpText('after', examples('play', 'play --vs captain --rules russian'))
    .action(({ size, vs, ...options }: Options) => {
      const settings = { ...options, rules: defineRules({ ...NAMED_RULES[options.rules], ...size }) };
      return converse(vs ? duel(settings, vs, terminal) : hunt(settings, terminal), terminal);
    });
}
