import { Gameboard } from '../domain/Gameboard.js';
import { isOnGrid } from '../domain/grid/coords.js';
import { wordsOf } from '../domain/grid/notation.js';
import { defineRules } from '../domain/rules/rules.js';
import { badInput, checkRange } from '../domain/support/errors.js';
import type { Coord, Rules } from '../domain/types.js';
import { checkDecoded, linesOf, reading, wholeNumber, type Line } from '../text/text.js';

/** Each player's board with its ships on it, and each player's targets. */
export type Battle = { boards: [Gameboard, Gameboard]; targets: [Coord[], Coord[]] };

const CONTENTS = [
  'The size of the grid',
  'The number of ships',
  "Player 1's list of ships",
  "Player 2's list of ships",
  'The number of missiles',
  "Player 1's list of targets",
  "Player 2's list of targets",
];

const formatPosition = ({ row, col }: Coord): string => `${row}:${col}`;

function parseCount(text: string, what: string, max: number): number {
  const numbers = wordsOf(text).map(wholeNumber);
  if (numbers.length !== 1) badInput(`${what} must be one number, not ${numbers.length}.`);
  checkRange('invalid-input', what, numbers[0]!, 1, max);
  return numbers[0]!;
}

/** Real files mix up commas and colons, so the numbers are simply taken two at a time. */
function parsePositions(text: string, what: string, count: number, rules: Rules): Coord[] {
  const numbers = wordsOf(text).map(wholeNumber);
  if (numbers.length !== count * 2) {
    badInput(`${what} needs ${count} positions (${count * 2} numbers), but has ${numbers.length} numbers.`);
  }
  return Array.from({ length: count }, (_, i) => {
    const at = { row: numbers[2 * i]!, col: numbers[2 * i + 1]! };
    if (isOnGrid(at, rules)) return at;
    return badInput(
      `${formatPosition(at)} is off the grid, which runs from 0:0 to ${rules.rows - 1}:${rules.cols - 1}.`,
    );
  });
}

function boardOf(ships: Coord[], rules: Rules): Gameboard {
  const board = new Gameboard(rules);
  for (const at of ships) {
    const ship = { length: 1, at, direction: 'horizontal' } as const;
    if (!board.isShipPlaceable(ship)) badInput(`Two ships are on ${formatPosition(at)}.`);
    board.placeShip(ship);
  }
  return board;
}

/** Lines above the seven are a title, unless they hold just a number. */
function withoutTitle(lines: Line[]): Line[] {
  const spare = lines.length - CONTENTS.length;
  return lines.slice(
    Math.max(
      0,
      lines.findIndex(({ text }, i) => i >= spare || /^\d+[: ]*$/.test(text)),
    ),
  );
}

/** Reads the seven-line battle file. */
export function parseBattle(input: string): Battle {
  const lines = withoutTitle(linesOf(input));
  lines.forEach(checkDecoded);
  function read<T>(index: number, parse: (text: string, what: string) => T): T {
    const [line, what] = [lines[index], CONTENTS[index]!];
    if (!line) badInput(`A battle has seven lines, but there are ${lines.length}. ${what} is missing.`);
    return reading(line, (text) => parse(text, what));
  }

  const side = read(0, (text, what) => parseCount(text, what, 9));
  const ships = read(1, (text, what) => parseCount(text, what, Math.ceil((side * side) / 2)));
  const rules = defineRules({ rows: side, cols: side, fleet: Array<number>(ships).fill(1) });
  const fleet = (text: string, what: string): Gameboard =>
    boardOf(parsePositions(text, what, ships, rules), rules);
  const boards: Battle['boards'] = [read(2, fleet), read(3, fleet)];
  const missiles = read(4, (text, what) => parseCount(text, what, 99));
  const salvo = (text: string, what: string): Coord[] => parsePositions(text, what, missiles, rules);
  const targets: Battle['targets'] = [read(5, salvo), read(6, salvo)];
  if (lines[7]) reading(lines[7], () => badInput('A battle has seven lines, and this is an eighth.'));
  return { boards, targets };
}
