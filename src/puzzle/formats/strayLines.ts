// What becomes of a line that no format reads. Only a title above the first puzzle, a heading or a rule is let pass.
import { quoted } from '../../domain/support/errors.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { onLine, type Line } from '../../text/text.js';

const KEYS = ['rows', 'cols', 'columns', 'fleet', 'given', 'hint'];
const PIECE = '(water|single|circle|sub(marine)?|top|bottom|left|right|middle|ship|[wctblrm])';

const SIGNS_OF_DATA = [
  // Two small numbers in a row, which a date or a time does not have.
  /(^|[^\d:./-])\d\d?([ ,;|?_]{1,9}|x\d\d?[ ,;]+)\d\d?(?![\d:./-]\d|\d)/,
  new RegExp(`[a-t]\\d\\d?[ ,;:=-]{1,9}${PIECE}\\b`, 'i'),
  // A row of a grid, or bare numbers.
  /^[.0<>^vsmwlrtbc]*[.0<>^][.0<>^vsmwlrtbc]* ?\d*$|^\d+$|^\d+\W?\[|[·●▲▼◀▶◼] ?[·●▲▼◀▶◼]/i,
  // What is left of an address.
  /\/[\w.]*\?\w|#\/|\/\d+\/\d+\/\S*\/|\/\S*\d[\w-]{12}/,
  // What is left of JSON, or of a CSPLib board.
  /(row|col)tallies|\b(row|col): ?\d|placeship|new.board/i,
];

const VALUE = new RegExp(`^([\\d?]{1,2}|[a-t]\\d\\d?|\\d+x\\d+|${PIECE})$`, 'i');

/** Whether two words differ by at most one letter, or by two that changed places. */
function isNear(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  const isSwap = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return isSwap || x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1);
}

/** Whether some words look like part of a puzzle, perhaps mistyped, and so are no title. */
export function looksLikeData(text: string): boolean {
  const start = text.slice(0, 200);
  const [first = '', ...rest] = start.toLowerCase().match(/^[a-z]+|[a-z\d?]+/g) ?? [];
  const hasValue = [rest[0], rest.at(-1)].some((word) => VALUE.test(word ?? ''));
  return (
    SIGNS_OF_DATA.some((sign) => sign.test(start)) || (hasValue && KEYS.some((key) => isNear(key, first)))
  );
}

/** Whether a line is a heading such as "Puzzle 2", with no data after it. */
export function isHeading({ text }: Line): boolean {
  const rest = /^puzzle\b\W*\d*\W*(.*)/i.exec(text)?.[1];
  return rest !== undefined && !looksLikeData(rest.split('#')[0]!);
}

/** Whether a line is a rule across the page, or Markdown's fence around code. */
const isRule = ({ text }: Line): boolean => /^([=*~_-]{3,}|```\w*)$/.test(text);

/** Whether a line only lays a file out. */
export const isLayout = (line: Line): boolean => isHeading(line) || isRule(line);

/** Says that some text was skipped. */
export function notPartOfPuzzle(text: string): Phrase {
  return phrase('{text} is not part of a puzzle, and was skipped.', { text: quoted(text) });
}

/** The warning for a line, or the end of one, that is not read. */
export function skipWarning({ number, text }: Line): Phrase {
  return onLine(
    number,
    looksLikeData(text)
      ? phrase('{text} looks like part of a puzzle, but was skipped. Is it mistyped, or out of place?', {
          text: quoted(text),
        })
      : notPartOfPuzzle(text),
  );
}

/** The warnings for lines among or after puzzles that no format reads. */
export function skipWarnings(lines: readonly Line[]): Phrase[] {
  return lines.filter((line) => !isLayout(line)).map(skipWarning);
}

/** The warnings for the lines above the first puzzle, where a title is welcome. */
export function titleWarnings(lines: readonly Line[]): Phrase[] {
  return skipWarnings(lines.filter(({ text }) => looksLikeData(text)));
}

/** A warning for the words that follow all that a line should hold, unless they are a remark. */
export function surplusWarnings({ number }: Line, words: readonly string[]): Phrase[] {
  const text = words.join(' ').split('#')[0]!.trim();
  return text ? [skipWarning({ number, text })] : [];
}
