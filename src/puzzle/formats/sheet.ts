// A spreadsheet laid out as the grid, with tallies along two edges. It is turned into lines of our own format, which
// then reads the fleet and the titles around it.
import { formatColumn, formatCoord } from '../../domain/grid/coords.js';
import { quoted } from '../../domain/support/errors.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { badInput } from '../../languages/errors.js';
import { checkDecoded, checkInputSize, onLine, plainLine, reading, type Line } from '../../text/text.js';
import { parsePiece, pieceNamed } from './common.js';
import { keyOf } from './own.js';
import { isMatrixRow } from './readBpg.js';
import type { Given } from './slips.js';
import { parseTally } from './typed.js';

/** The numbers of a grid's first and last lines, and the lines that stand for them. */
export type Sheet = { first: number; last: number; lines: Line[]; warnings: Phrase[] };

type Row = Line & { readonly cells: readonly string[]; readonly separator?: string };

/** The rows of a grid, and which cell of each holds its tally and which its number, if they are numbered. */
type Body = { rows: Row[]; tallyAt: number; labelAt?: number };

/** No grid comes near these, even with a margin. */
const MOST = { cells: 100, rows: 100, characters: 2000 };
/** After so many lines of numbers with no grid beside them, the text is some other table, and the search ends. */
const MOST_TRIES = 1000;
const TOTAL = /^(totals?|sum):?$/i;
const OPEN = /^[_–—-]?$/;
const SIGNS: [signs: RegExp, piece: Given['piece']][] = [
  [/^[~≈·]$/, 'water'],
  [/^[o●○]$/i, 'single'],
  [/^[<◀◂]$/, 'left'],
  [/^[>▶▸]$/, 'right'],
  [/^[\^▲]$/, 'top'],
  [/^[v▼]$/i, 'bottom'],
  [/^[■◼]$/, 'middle'],
  [/^ship$/i, 'ship'],
];

const pieceIn = (cell: string): Given['piece'] | undefined =>
  SIGNS.find(([signs]) => signs.test(cell))?.[1] ?? pieceNamed(cell);
const isTally = (cell = ''): boolean => /^(\d+|\?)$/.test(cell);
const isBlank = ({ cells }: Row): boolean => !cells.some(Boolean);
const placesOf = ({ cells }: Row, test: (cell: string) => unknown): number[] =>
  cells.flatMap((cell, i) => (test(cell) ? i : []));

function rowOf(raw: string, number: number, separators = ['\t', ';', ',']): Row {
  const text = raw.length > MOST.characters ? '' : plainLine(raw);
  const separator = separators.find((each) => text.includes(each));
  // Some programs leave out a row's empty cells.
  const cells = separator ? text.split(separator, MOST.cells) : isTally(text) ? [text] : [];
  return { number, text, separator, cells: cells.map((cell) => cell.trim()) };
}

/** Whether a line is mostly tallies. One slip among them is let through, to be refused by its line. */
function isColumnTallies(row: Row): boolean {
  const filled = row.cells.filter((cell) => cell && !TOTAL.test(cell));
  const words = filled.filter((cell) => /[a-z]/i.test(cell));
  const isSlip = (text: string): boolean => text !== filled[0] && !keyOf({ ...row, text });
  return filled.filter(isTally).length >= 3 && words.length <= 1 && words.every(isSlip);
}

function isColumnLetters({ cells }: Row): boolean {
  const filled = cells.filter(Boolean);
  return filled.length >= 3 && filled.every((cell, col) => cell.toUpperCase() === formatColumn(col));
}

/** Whether a line can be a row of the grid. One with a tally in its place is, even if a piece is mistyped. */
function mayBeInGrid(row: Row, tallyAt?: number): boolean {
  const first = row.cells.find(Boolean) ?? '';
  if (row.cells.length === 0 || isMatrixRow(row) || keyOf(row) || isColumnTallies(row)) return false;
  return !/\p{L}.*\p{L}/u.test(first) || !!pieceIn(first) || isTally(row.cells[tallyAt ?? -1]);
}

/** The grid among some lines, which lead away from the columns' tallies. */
function bodyIn(away: Iterable<Row>): (Body & { letters?: Row }) | undefined {
  const rows: Row[] = [];
  let letters: Row | undefined;
  let tallies: number[] = [];
  for (const row of away) {
    if (!letters && isColumnLetters(row)) letters = row;
    else if (mayBeInGrid(row, tallies.at(-1))) rows.push(row);
    else break;
    if (tallies.length === 0) tallies = placesOf(row, isTally);
  }
  while (rows.length > 0 && isBlank(rows.at(-1)!)) rows.pop();
  rows.sort((a, b) => a.number - b.number);
  const [tallyAt, labelAt] = [...tallies].reverse();
  if (tallyAt === undefined || rows.filter(({ cells }) => isTally(cells[tallyAt])).length < 2)
    return undefined;
  if (labelAt !== undefined && !rows.every(({ cells }, i) => cells[labelAt] === String(i + 1)))
    return undefined;
  return { rows, tallyAt, labelAt, letters };
}

/** Which cells of a row are squares: from the rows' tallies to the farthest cell that says anything. */
function squaresOf({ rows, tallyAt, labelAt }: Body, edges: readonly Row[]): number[] | undefined {
  const isSquare = (place: number): boolean => place !== tallyAt && place !== labelAt;
  const headed = edges.flatMap((edge) => placesOf(edge, Boolean)).filter(isSquare);
  const isAfter = headed.every((place) => place > tallyAt);
  if (!isAfter && !headed.every((place) => place < tallyAt)) return undefined;
  const used = [...headed, ...rows.flatMap((row) => placesOf(row, pieceIn)).filter(isSquare)];
  const [from, to] = isAfter
    ? [tallyAt + 1, Math.max(...used) + 1]
    : [labelAt === undefined ? Math.min(...used) : labelAt + 1, tallyAt];
  return Array.from({ length: to - from }, (_, col) => from + col);
}

/** Anything but the total where the two edges meet means that the tallies are a cell out of line. */
function checkCorner(edge: Row, tallyAt: number, tallies: readonly (number | null)[]): void {
  const corner = edge.cells[tallyAt];
  const total = tallies.reduce<number>((sum, tally) => sum + (tally ?? 0), 0);
  if (!corner || TOTAL.test(corner) || corner === String(total)) return;
  reading(edge, () =>
    badInput(
      phrase('{word} is in the corner where the tallies meet. Leave that cell empty.', {
        word: quoted(corner),
      }),
    ),
  );
}

function givensIn(line: Row, row: number, squares: readonly number[], { tallyAt, labelAt }: Body): string[] {
  checkDecoded(line);
  return reading(line, () =>
    line.cells.flatMap((cell, place) => {
      if (OPEN.test(cell) || place === tallyAt || place === labelAt) return [];
      const col = squares.indexOf(place);
      if (col < 0) badInput(phrase('{text} is not part of a puzzle.', { text: quoted(cell) }));
      return `${formatCoord({ row, col })} ${pieceIn(cell) ?? parsePiece(cell)}`;
    }),
  );
}

function sheetOf(edge: Row, body: Body, letters?: Row): Sheet | undefined {
  const edges = letters ? [edge, letters] : [edge];
  const squares = squaresOf(body, edges);
  if (!squares) return undefined;
  const { rows, tallyAt } = body;
  const unsaid = new Set<number>();
  function tallyIn(line: Row, place: number): number | null {
    if (!line.cells[place]) unsaid.add(line.number);
    return reading(line, () => parseTally(line.cells[place] || '?'));
  }
  const colTallies = squares.map((place) => tallyIn(edge, place));
  checkCorner(edge, tallyAt, colTallies);
  const written = (tallies: (number | null)[]): string => tallies.map((tally) => tally ?? '?').join(' ');
  const numbers = [...edges, ...rows].map(({ number }) => number);
  return {
    first: Math.min(...numbers),
    last: Math.max(...numbers),
    lines: [
      { number: rows[0]!.number, text: `rows ${written(rows.map((row) => tallyIn(row, tallyAt)))}` },
      { number: edge.number, text: `cols ${written(colTallies)}` },
      ...rows.flatMap((line, row) =>
        givensIn(line, row, squares, body).map((given) => ({ number: line.number, text: `given ${given}` })),
      ),
    ],
    warnings: [...unsaid].map((number) =>
      onLine(
        number,
        phrase('An empty cell is read as a hidden tally. Write ? if it is one, or remove its row or column.'),
      ),
    ),
  };
}

/** The grids in a text, in order. */
export function findSheets(text: string): Sheet[] {
  checkInputSize(text.length);
  const raw = text.split(/\r\n?|\n/);
  const sheets: Sheet[] = [];
  /** The lines above or below one that are not empty, as far as the last grid. */
  function* awayFrom({ number, separator }: Row, step: 1 | -1): Generator<Row> {
    for (let next = number + step; Math.abs(next - number) <= MOST.rows; next += step) {
      if (next <= (sheets.at(-1)?.last ?? 0) || next > raw.length) return;
      if (raw[next - 1]!.replaceAll(' ', '')) yield rowOf(raw[next - 1]!, next, [separator!]);
    }
  }
  for (let number = 1, tries = 0; number <= raw.length && tries < MOST_TRIES; number++) {
    if (!raw[number - 1]) continue;
    const edge = rowOf(raw[number - 1]!, number);
    if (!isColumnTallies(edge)) continue;
    const body = bodyIn(awayFrom(edge, -1)) ?? bodyIn(awayFrom(edge, 1));
    const [above] = awayFrom(edge, -1);
    const sheet =
      body && sheetOf(edge, body, body.letters ?? (above && isColumnLetters(above) ? above : undefined));
    tries = sheet ? 0 : tries + 1;
    if (!sheet) continue;
    sheets.push(sheet);
    number = sheet.last;
  }
  return sheets;
}

/** The lines of a text, with those of each grid replaced by what they say. Each of these spans its whole grid. */
export function* withSheets(
  lines: Iterable<Line>,
  sheets: readonly Sheet[],
): Generator<Line & { span?: [first: number, last: number] }> {
  let [next, last] = [0, 0];
  for (const line of lines) {
    const sheet = sheets[next];
    if (sheet && line.number >= sheet.first) {
      for (const each of sheet.lines) yield { ...each, span: [sheet.first, sheet.last] };
      [next, last] = [next + 1, sheet.last];
    }
    if (line.number > last) yield line;
  }
}
