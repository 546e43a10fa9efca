import type { Line } from '../../text/text.js';
import { BEFORE_BOATS_ID, isBoatsId, parseBoatsId } from './boats.js';
import { joinResults, warningsOnly, type Format, type Parsed } from './common.js';
import { isPuzzLink, parsePuzzLink } from './puzzLink.js';
import { isSiteLink, parseSiteLink } from './siteLink.js';
import { looksLikeData, skipWarning, skipWarnings } from './strayLines.js';

/** An address or an id, and how to read it; or some other word of the line. */
type Part = Line & { read?(part: Line): Parsed };

function partOf(word: Line): Part {
  if (isPuzzLink(word)) return { ...word, read: parsePuzzLink };
  return isSiteLink(word) ? { ...word, read: parseSiteLink } : word;
}

/** An address is one word, but an id may have spaces after its commas. */
function partsOf({ number, text }: Line): Part[] {
  return text
    .split(/ #(?!\/)/)[0]!
    .split(/(?=https?:\/\/)/i)
    .flatMap((words) => words.split(BEFORE_BOATS_ID))
    .map((words) => ({ number, text: words.replace(/[ ,;]{1,9}$/, '') }))
    .flatMap((words): Part[] =>
      isBoatsId(words)
        ? [{ ...words, read: parseBoatsId }]
        : words.text.split(/[ ,;|]/).map((word) => partOf({ number, text: word })),
    );
}

function parseLine(line: Line): Parsed {
  const parts = partsOf(line);
  const text = parts
    .flatMap((part) => (part.read ? [] : part.text || []))
    .join(' ')
    // A list may number its lines.
    .replace(/^\d+\W?$/, '');
  return joinResults([
    ...parts.flatMap((part) => part.read?.(part) ?? []),
    warningsOnly(looksLikeData(text) ? [skipWarning({ ...line, text })] : []),
  ]);
}

/** Puzzles that fit on a line, which may hold several: puzz.link addresses, the site's links and Boats game ids. */
export const ONE_LINERS: Format = {
  // The first test spares most lines of a long text the work of being split.
  claim: (lines, i) =>
    Number(/[/:#]|\df/.test(lines[i]!.text) && partsOf(lines[i]!).some(({ read }) => read)),
  read: ([first, ...rest]) => joinResults([parseLine(first!), warningsOnly(skipWarnings(rest))]),
  mayBeTitle: () => true,
};
