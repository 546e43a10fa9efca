import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import { Gameboard } from '../domain/Gameboard.js';
import { formatCoord, sameCoord } from '../domain/grid/coords.js';
import { Player } from '../domain/Player.js';
import { createRng } from '../domain/support/rng.js';
import type { Coord, Rules, Shot } from '../domain/types.js';
import { hideShips, revealShips, type Marker } from '../domain/views/markers.js';
import { inVolleys } from '../domain/views/volleys.js';
import type { Opponent } from './opponent.js';
import type { Terminal } from './terminal.js';

/** What the console shows and does for one kind of game. */
export type ConsoleGame = {
  /** The board that is fired at. */
  readonly target: Gameboard;
  draw(): string;
  /** Fires, and returns a line for each shot that follows from it. Throws if the shot is refused. */
  fire(squares: Coord[]): string[] | Promise<string[]>;
  /** The shots left in the player's turn. */
  shotsLeft(): number;
  /** How the game ended, or null while it goes on. */
  ending(): string | null;
  /** The other side, if there is one. */
  readonly computer?: Player;
};

type Settings = { rules: Rules; seed: string; cheat?: boolean };

/** "1 shot", "2 shots". */
export function shotsAt(board: Gameboard): string {
  const { length } = board.opponentView().shots;
  return `${length} shot${length === 1 ? '' : 's'}`;
}

function coloursOf({ stdout, env }: Terminal): ReturnType<typeof picocolors.createColors> {
  return picocolors.createColors(!!stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb');
}

function painted(board: Gameboard, marker: Marker, terminal: Terminal): string {
  const { bold, cyan, dim, green, inverse, red } = coloursOf(terminal);
  const paints: Record<string, (symbol: string) => string> = {
    '.': dim,
    o: cyan,
    X: (x) => bold(red(x)),
    '#': red,
    S: green,
  };
  const latest = inVolleys(board.opponentView().shots).at(-1) ?? [];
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
    fire: (squares) => me.fire(squares).map((shot) => report(shot, 'the', terminal)),
    ending: () => me.getSnapshot().winner && `You sank the fleet in ${shotsAt(target)}.`,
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
    async fire(squares) {
      const before = me.log.length;
      me.fire(squares);
      while (computer.isMyTurn) await opponent.fire(computer);
      return me.log
        .slice(before)
        .map(({ by, shot }) =>
          by === 'me'
            ? `You fire at ${report(shot, 'their', terminal)}`
            : `${name} fires at ${report(shot, 'your', terminal)}`,
        );
    },
    ending() {
      const { winner } = me.getSnapshot();
      return winner && `${winner === 'me' ? 'You win in' : 'You lose after'} ${shotsAt(target)}.`;
    },
  };
}
