import type { Gameboard } from '../domain/Gameboard.js';
import type { Coord } from '../domain/types.js';
import { inRows, squaresOf, sunkShips, type Square } from '../domain/views/views.js';
import { parseBattle } from './parseBattle.js';

/** Fires every missile, and returns the hits. A repeated target spends its missile and changes nothing. */
function bombard(board: Gameboard, targets: Coord[]): number {
  for (const at of targets) if (!board.isHit(at)) board.receiveAttack(at);
  return sunkShips(board.opponentView().shots).length;
}

function symbolOf({ ship, result }: Square): string {
  if (ship) return result ? 'X' : 'B';
  return result ? 'O' : '_';
}

function formatGrid(board: Gameboard, index: number): string {
  const view = board.ownerView();
  const rows = inRows(squaresOf(view).map(symbolOf), view.rules.cols).map((row) => row.join(' '));
  return [`Player ${index + 1}`, ...rows, ''].join('\n');
}

/** Plays a seven-line battle file, and returns both grids and the result. A bad file throws 'invalid-input'. */
export function simulate(input: string): string {
  const { boards, targets } = parseBattle(input);
  const [first, second] = [bombard(boards[1], targets[0]), bombard(boards[0], targets[1])];
  const verdict = first === second ? 'It is a draw' : `Player ${first > second ? 1 : 2} wins`;
  return [...boards.map(formatGrid), `P1:${first}`, `P2:${second}`, verdict, ''].join('\n');
}
