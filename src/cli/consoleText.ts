// How `battleships play` draws boards and tells of moves.
import { stripVTControlCharacters } from 'node:util';
import picocolors from 'picocolors';
import type { Gameboard } from '../domain/Gameboard.js';
import { formatCoord, sameCoord } from '../domain/grid/coords.js';
import type { Player } from '../domain/Player.js';
import { scoreIn } from '../domain/rules/turns.js';
import { affordableWeapons } from '../domain/rules/weapons.js';
import type { MoveMade, Shot } from '../domain/types.js';
import type { Marker } from '../domain/views/markers.js';
import { inVolleys } from '../domain/views/volleys.js';
import type { Terminal } from './terminal.js';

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

/** A board in colour, with the latest shots picked out. */
export function drawBoard(board: Gameboard, marker: Marker, terminal: Terminal): string {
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

/** "C7: miss.", or "C7: sunk their Cruiser." */
export function shotReport({ at, result, ship, struck }: Shot, whose: string, terminal: Terminal): string {
  const { bold, red } = coloursOf(terminal);
  const named = ship ?? struck;
  return `${formatCoord(at)}: ${result === 'miss' ? result : bold(red(named ? `${result} ${whose} ${named.name}` : result))}.`;
}

/** "barrage at C7: 1 hit, 8 misses.", and below it a line for each hit. */
export function weaponReport({ move, shots, contact }: MoveMade, whose: string, terminal: Terminal): string {
  const aim = `${move.weapon} ${move.heading ? `${move.heading} from` : 'at'} ${formatCoord(move)}`;
  if (move.weapon === 'sonar') return `${aim}: ${contact ? 'contact' : 'no contact'}.`;
  const hits = shots.filter(({ result }) => result !== 'miss');
  return [
    `${aim}: ${counted(hits.length, 'hit')}, ${counted(shots.length - hits.length, 'miss', 'misses')}.`,
    ...hits.map((hit) => `  ${shotReport(hit, whose, terminal)}`),
  ].join('\n');
}

/** A line on the player's charges and the enemy's, or none under rules without weapons. */
export function chargesLines(me: Player, enemyName?: string): string[] {
  const { charges, enemy } = me.getSnapshot();
  if (!charges) return [];
  const ready = affordableWeapons(enemy).join(', ');
  const theirs = enemyName ? ` ${enemyName} has ${charges.enemy}.` : '';
  return [`You have ${counted(charges.me, 'charge')}${ready && ` (ready: ${ready})`}.${theirs}`];
}

/** Two blocks of text side by side, or one under the other in a narrow terminal. */
export function sideBySide(left: string, right: string, columns = 80): string {
  const GAP = 6;
  const widthOf = (line: string): number => stripVTControlCharacters(line).length;
  const [lefts, rights] = [left.split('\n'), right.split('\n')];
  const width = Math.max(...lefts.map(widthOf));
  if (2 * width + GAP > columns) return `${left}\n\n${right}`;
  return lefts.map((line, i) => line + ' '.repeat(width + GAP - widthOf(line)) + rights[i]).join('\n');
}
