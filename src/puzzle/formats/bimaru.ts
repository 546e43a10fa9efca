import { wordsOf } from '../../domain/grid/notation.js';
import { quoted } from '../../domain/support/errors.js';
import { phrase } from '../../domain/support/phrase.js';
import { badInput } from '../../languages/errors.js';
import { reading, wholeNumber, type Line } from '../../text/text.js';
import { ARMADA } from '../armada.js';
import type { Puzzle } from '../puzzle.js';
import { countWarnings, joinResults, parsePiece, warningsOnly, type Format, type Parsed } from './common.js';
import { finish } from './draft.js';
import { OWN } from './own.js';
import { looksLikeData, skipWarnings, surplusWarnings } from './strayLines.js';
import { parseTallies } from './typed.js';

const HINT = /^[-*•]? ?hints?\b/i;

/** Whether a line is a hint, alone or as an item of a list. */
export const isHint = ({ text }: Line): boolean => HINT.test(text) && /\d\W+\w/.test(text);

const isCount = (line?: Line): line is Line => /^\d{1,3}$/.test(line?.text ?? '');

/** The words of a hint, after its key. */
export const wordsOfHint = ({ text }: Line): string[] => wordsOf(text.replace(HINT, ''));

/** Reads `HINT row col piece`, counted from 0, as both Bimaru and CSPLib files have it. */
export function parseHint(line: Line): Puzzle['givens'][number] {
  return reading(line, () => {
    const [row = '', col = '', piece] = wordsOfHint(line);
    return { at: { row: wholeNumber(row), col: wholeNumber(col) }, piece: parsePiece(piece) };
  });
}

function parseBimaru([first, second, ...rest]: readonly Line[]): Parsed {
  const count = isCount(rest[0]) ? rest.shift() : undefined;
  const [hints, others] = [rest.filter(isHint), rest.filter((line) => !isHint(line))];
  const slip = others.find(({ text }) => looksLikeData(text));
  if (slip)
    reading(slip, (text) =>
      badInput(phrase('{text} is not a HINT line. // keep the keywords in English', { text: quoted(text) })),
    );
  const { rows, cols, warnings } = parseTallies(first!, second!);
  const givens = hints.map((line) => ({ line, value: parseHint(line) }));
  return joinResults([
    warningsOnly([...warnings, ...countWarnings(count, hints.length, 'hints')]),
    finish({ rows, cols, fleet: { line: rows.line, value: [...ARMADA] }, givens }),
    warningsOnly(hints.flatMap((line) => surplusWarnings(line, wordsOfHint(line).slice(3)))),
    warningsOnly(skipWarnings(others)),
  ]);
}

/** The Bimaru course format. Its fleet is always the armada. */
export const BIMARU: Format = {
  claim(lines, i, open) {
    if (!/^row[\s:,;]+\d/i.test(lines[i]!.text) || !/^column\b/i.test(lines[i + 1]?.text ?? '')) return 0;
    const third = lines[i + 2];
    if (third && isHint(third)) return 2;
    if (isCount(third)) return 3;
    // Our own format may say "row" and "column" too, but then has lines that this one lacks.
    const isOursNext = i + 2 < lines.length && OWN.claim(lines, i + 2) && !/^row/i.test(lines[i + 2]!.text);
    return open === OWN || isOursNext ? 0 : 2;
  },
  read: parseBimaru,
};
