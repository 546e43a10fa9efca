import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import { Gameboard } from '../domain/Gameboard.js';
import { formatCoord, sameCoord } from '../domain/grid/coords.js';
import { Player } from '../domain/Player.js';
import { scoreIn } from '../domain/rules/turns.js';
import { affordableWeapons } from '../domain/rules/weapons.js';
import { createRng } from '../domain/support/rng.js';
import type { Move, MoveEntry, MoveMade, Rules, Shot } from '../domain/types.js';
import { carryOut } from '../domain/views/chooseSquares.js';
import { hideShips, revealShips, type Marker } from '../domain/views/markers.js';
import { movesIn } from '../domain/views/moves.js';
import { inVolleys } from '../domain/views/volleys.js';
import type { Opponent } from './opponent.js';
import type { Terminal } from './terminal.js';

/** What the console shows and does for one kind of game. */
export type ConsoleGame = {
  /** The board that is fired at. */
  readonly target: Gameboard;
  draw(): string;
  /** Fires or uses a weapon, and returns lines for the moves that follow from it. Throws if it is refused. */
  fire(moves: Move[]): Promise<string[]>;
  /** A line on the charges, under rules with weapons. */
  charges(): string[];
  /** The shots left in the player's turn. */
  shotsLeft(): number;
  /** How the game ended, or null while it goes on. */
  ending(): string | null;
  /** The other side, if there is one. */
  readonly computer?: Player;
};

type Settings = { rules: Rules; seed: string; cheat?: boolean };

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** "1 shot", "2 shots" or, under rules with weapons, "2 turns". */
export function scoreAt(board: Gameboard): string {
  const view = board.opponentView();
  return counted(scoreIn(view), view.rules.weapons ? 'turn' : 'shot');
}

function coloursOf({ stdout, env }: Terminal): ReturnType<typeof picocolors.createColors> {
  return picocolors.createColors(!!stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb');
}

function painted(board: Gameboard, marker: Marker, terminal: Terminal): string {
  const { bold, cyan, dim, green, inverse, magenta, red, yellow } = coloursOf(terminal);
  const paints: Record<string, (symbol: string) => string> = {
    '.': dim,
    o: cyan,
    X: (x) => bold(red(x)),
    '#': red,
    S: green,
    '^': yellow,
    '?': (x) => bold(magenta(x)),
    '-': cyan,
  };
  const { shots, moves } = board.opponentView();
  const latest = moves?.at(-1)?.shots ?? inVolleys(shots).at(-1) ?? [];
  return board.toString((square) => {
    const symbol = paints[marker(square)]!(marker(square));
    return latest.some(({ at }) => sameCoord(at, square.at)) ? inverse(symbol) : symbol;
  });
}

function report({ at, result, ship, struck }: Shot, whose: string, terminal: Terminal): string {
  const { bold, red } = coloursOf(terminal);
  const named = ship ?? struck;
  return `${formatCoord(at)}: ${result === 'miss' ? result : bold(red(named ? `${result} ${whose} ${named.name}` : result))}.`;
}

/** "barrage at C7: 1 hit, 8 misses.", and below it a line for each hit. */
function weaponReport({ move, shots, contact }: MoveMade, whose: string, terminal: Terminal): string {
  const aim = `${move.weapon} ${move.heading ? `${move.heading} from` : 'at'} ${formatCoord(move)}`;
  if (move.weapon === 'sonar') return `${aim}: ${contact ? 'contact' : 'no contact'}.`;
  const hits = shots.filter(({ result }) => result !== 'miss');
  return [
    `${aim}: ${counted(hits.length, 'hit')}, ${counted(shots.length - hits.length, 'miss', 'misses')}.`,
    ...hits.map((hit) => `  ${report(hit, whose, terminal)}`),
  ].join('\n');
}

function chargesOf(me: Player, enemyName?: string): string[] {
  const { charges, enemy } = me.getSnapshot();
  if (!charges) return [];
  const ready = affordableWeapons(enemy).join(', ');
  const theirs = enemyName ? ` ${enemyName} has ${charges.enemy}.` : '';
  return [`You have ${counted(charges.me, 'charge')}${ready && ` (ready: ${ready})`}.${theirs}`];
}

/** The moves that both sides make while this is done. */
async function movesDuring(me: Player, act: () => unknown): Promise<MoveEntry[]> {
  const before = movesIn(me.getSnapshot()).length;
  await act();
  return movesIn(me.getSnapshot()).slice(before);
}

/** Two blocks of text side by side, or one under the other in a narrow terminal. */
function beside(left: string, right: string, columns = 80): string {
  const GAP = 6;
  const widthOf = (line: string): number => stripVTControlCharacters(line).length;
  const [lefts, rights] = [left.split('\n'), right.split('\n')];
  const width = Math.max(...lefts.map(widthOf));
  if (2 * width + GAP > columns) return `${left}\n\n${right}`;
  return lefts.map((line, i) => line + ' '.repeat(width + GAP - widthOf(line)) + rights[i]).join('\n');
}

function placedBoard(rules: Rules, seed: string): Gameboard {
  const board = new Gameboard(rules);
  board.placeShips(createRng(seed));
  return board;
}

/** One player against a hidden fleet. */
export function oneSided({ rules, seed, cheat }: Settings, terminal: Terminal): ConsoleGame {
  const target = placedBoard(rules, seed);
  const me = Player.oneSided(target);
  return {
    target,
    draw: () => painted(target, cheat ? revealShips : hideShips, terminal),
    shotsLeft: () => me.shotsLeft,
    charges: () => chargesOf(me),
    fire: async (moves) =>
      (await movesDuring(me, () => carryOut(me, moves))).map((made) =>
        made.move.weapon
          ? `Your ${weaponReport(made, 'the', terminal)}`
          : report(made.shots[0]!, 'the', terminal),
      ),
    ending: () => me.getSnapshot().winner && `You sank the fleet in ${scoreAt(target)}.`,
  };
}

/** A battle against the computer. Any of the player's fleet that is missing is placed at random. */
export async function battle(
  { rules, seed, cheat }: Settings,
  own: Gameboard,
  opponent: Opponent,
  terminal: Terminal,
): Promise<ConsoleGame> {
  const { name } = opponent;
  const target = (await opponent.place(rules)) ?? placedBoard(rules, seed);
  own.placeShips(createRng(`own fleet ${seed}`));
  const [me, computer] = [new Player({ name: 'You', board: own }), new Player({ name, board: target })];
  Player.pair(me, computer);
  return {
    target,
    computer,
    draw: () =>
      beside(
        `    Enemy waters\n${painted(target, cheat || me.getSnapshot().revealed ? revealShips : hideShips, terminal)}`,
        `    Your fleet\n${painted(own, revealShips, terminal)}`,
        terminal.stdout.columns,
      ),
    shotsLeft: () => me.shotsLeft,
    charges: () => chargesOf(me, name),
    async fire(moves) {
      const entries = await movesDuring(me, async () => {
        carryOut(me, moves);
        while (computer.isMyTurn) await opponent.fire(computer);
      });
      return entries.map((made) => {
        const [fires, owner, whose] =
          made.by === 'me' ? ['You fire', 'Your', 'their'] : [`${name} fires`, `${name}'s`, 'your'];
        return made.move.weapon
          ? `${owner} ${weaponReport(made, whose, terminal)}`
          : `${fires} at ${report(made.shots[0]!, whose, terminal)}`;
      });
    },
    ending() {
      const { winner } = me.getSnapshot();
      return winner && `${winner === 'me' ? 'You win in' : 'You lose after'} ${scoreAt(target)}.`;
    },
  };
}
