import { coordAt } from '../../domain/grid/coords.js';
import { quoted } from '../../domain/support/errors.js';
import { phrase } from '../../domain/support/phrase.js';
import type { GridSize } from '../../domain/types.js';
import { badInput } from '../../languages/errors.js';
import { wholeNumber, type Line } from '../../text/text.js';
import { checkNumber, checkSize, MAX_PUZZLE_SIDE } from '../puzzle.js';
import type { Parsed } from './common.js';
import { finishLine } from './draft.js';
import type { Given } from './slips.js';
import { shipsOf } from './typed.js';

const ID = /^(\d+)(?:x(\d+))?(?:f(\d+))?(?:d[a-z])?S?(,[\d,]*)?(?:([:#])(.*))?$/;

/** The separator before a game id that does not start its line. */
export const BEFORE_BOATS_ID = /[ ,;](?=\d+(?:x\d+)?f\d+(?:d[a-z])?S?(?:,[\d,]*)?:[\d-])/;

const SQUARES: Record<string, Given['piece']> = {
  W: 'water',
  S: 'single',
  T: 'top',
  B: 'bottom',
  L: 'left',
  R: 'right',
  C: 'middle',
  V: 'ship',
};

const partsOf = (text: string): (string | undefined)[] =>
  ID.exec(text.replace(/^game id:? /i, '').replace(/([,:]) /g, '$1')) ?? [];

/** Whether a line is a Boats game id, which a title such as "6x6" or "12:30" is not. */
export function isBoatsId({ text }: Line): boolean {
  const [, , height, longest, , mark, rest = ''] = partsOf(text);
  return Boolean(longest || (height && mark === '#') || (mark && /^[\d-]+,/.test(rest)));
}

function parseFleet(longest: number, list: string | undefined): number[] {
  checkNumber('longest', longest, 1, MAX_PUZZLE_SIDE);
  const counts =
    list?.slice(1).split(',').map(wholeNumber) ?? Array.from({ length: longest }, (_, i) => longest - i);
  if (counts.length > longest)
    badInput(
      phrase(
        'This game id counts ships of {count, plural, other {# lengths}}, but its longest ship is {longest}.',
        { count: counts.length, longest },
      ),
    );
  return counts.flatMap((count, i) => shipsOf(count, i + 1));
}

function parseSquares(letters: string, size: GridSize): Given[] {
  const givens: Given[] = [];
  let square = 0;
  for (const letter of letters) {
    if (/[a-z]/.test(letter)) square += parseInt(letter, 36) - 9;
    else {
      const piece =
        SQUARES[letter] ??
        badInput(phrase('{word} is not a square of a Boats game id.', { word: quoted(letter) }));
      givens.push({ at: coordAt(square++, size), piece });
    }
    if (square > size.rows * size.cols) badInput(phrase('This game id has more squares than its grid.'));
  }
  return givens;
}

/** Reads a game id of the puzzle Boats, such as `3x3f1,2:1,0,1,1,0,1,S`. */
export function parseBoatsId(line: Line): Parsed {
  return finishLine(line, (text) => {
    const [, width, height = width, longest = '4', counts, mark, description] = partsOf(text);
    if (mark !== ':' || !description) {
      badInput(
        phrase(
          'This Boats id has {hasSeed, select, true {a random seed and no} other {no}} description of a puzzle. Copy the game id, which has a colon and then the tallies.',
          { hasSeed: mark === '#' },
        ),
      );
    }
    const size = { rows: Number(height), cols: Number(width) };
    checkSize(size);
    const words = description.split(',');
    const letters = /^[\d-]/.test(words.at(-1)!) ? '' : words.pop()!;
    if (words.length !== size.rows + size.cols)
      badInput(
        phrase('This game id has {count, plural, other {# tallies}}, and its grid needs {needed}.', {
          count: words.length,
          needed: size.rows + size.cols,
        }),
      );
    return {
      cols: size.cols,
      tallies: words.map((word) => (word === '-' ? null : wholeNumber(word))),
      fleet: parseFleet(Number(longest), counts),
      givens: parseSquares(letters, size),
    };
  });
}
