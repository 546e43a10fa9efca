import type { ReactElement, ReactNode } from 'react';
import type { Square } from '../../domain/views/views.js';
import { nameOfShip } from '../labels.js';
import type { Say } from '../Wording.js';
import { COLOURS } from './colours.js';
import { delayOf } from './landing.js';

/** Fills one square with a drawing that runs from -50 to 50 each way. It may spill over the edges. */
export function SquareArt({ children }: { children: ReactNode }): ReactElement {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}

/** The outline of a hit, round the origin. */
export const BURST: string =
  'M0-35 5.7-13.9 21.2-21.2 13.9-5.7 35 0 13.9 5.7 21.2 21.2 5.7 13.9 0 35-5.7 13.9-21.2 21.2-13.9 5.7-35 0-13.9-5.7-21.2-21.2-5.7-13.9z';

const SHADE = <path d="M-50-50h100v100h-100z" style={{ fill: COLOURS.searched }} />;

const SYMBOLS = {
  miss: <circle r={11} strokeWidth={4.5} style={{ fill: 'none', stroke: COLOURS.miss }} />,
  hit: (
    <>
      <path
        d={BURST}
        strokeWidth={6}
        strokeLinejoin="round"
        paintOrder="stroke"
        style={{ fill: COLOURS.hit, stroke: COLOURS.hull }}
      />
      <circle r={6} style={{ fill: COLOURS.hull }} />
    </>
  ),
  sunk: null, // the filled hull says it
};

/** The shade of wrecks' squares, for the chart itself. Among the marks it would lie over the hulls, and dull them. */
export function shadeUnder(wrecks: readonly Square[]): ReactElement {
  const squares = wrecks.map(({ at }) => `M${at.col * 100} ${at.row * 100}h100v100h-100z`);
  return <path d={squares.join('')} style={{ fill: COLOURS.searched }} />;
}

/** Two letters tell a Carrier from a Cruiser. */
function initialsOf(name: string): string {
  const words = name
    .trim()
    .split(/\s+/)
    .map((word) => [...word]);
  // One Chinese or Japanese character is as wide as two letters.
  if (/^[\u3040-\u9fff]/.test(name)) return name[0]!;
  return words.length > 1 ? words[0]![0]! + words[1]![0]!.toUpperCase() : words[0]!.slice(0, 2).join('');
}

function namedHit(name: string): ReactElement {
  return (
    <>
      <path d={BURST} transform="scale(1.35)" style={{ fill: COLOURS.hit }} />
      <circle r={31} style={{ fill: COLOURS.hit }} />
      <text y={14} fontSize={40} fontWeight={600} textAnchor="middle" style={{ fill: COLOURS.water }}>
        {initialsOf(name)}
      </text>
    </>
  );
}

/** The attributes that hide a mark until its shot lands. */
const landingAfter = (ms: number | undefined) => !!ms && { 'data-lands': '', style: delayOf(ms) };

/** A host's mark, which runs from 0 to 100 each way, and lands after `ms`. */
export function customMark(drawing: ReactNode, ms: number | undefined): ReactNode {
  return (
    drawing && (
      <SquareArt>
        <g transform="translate(-50 -50)" {...landingAfter(ms)}>
          {drawing}
        </g>
      </SquareArt>
    )
  );
}

const marks = new Map<string, ReactElement>();
const MOST_MARKS = 500;

/** The mark of a shot: a shaded square, with a ring or a burst. The latest, which land after `ms`, are circled. */
export function shotMark({ result, ship, struck }: Square, ms: number | undefined, say: Say): ReactNode {
  if (!result || (result === 'sunk' && ms === undefined)) return null;
  const name = struck && !ship ? nameOfShip(struck, say) : undefined;
  // Each is made once, so that a square whose mark is unchanged is not drawn again.
  const key = `${result} ${ms} ${name ?? ''}`;
  if (marks.size > MOST_MARKS) marks.clear();
  if (!marks.has(key))
    marks.set(
      key,
      <SquareArt>
        <g {...landingAfter(ms)}>
          {result !== 'sunk' && SHADE}
          {name ? namedHit(name) : SYMBOLS[result]}
          {ms !== undefined && (
            <circle r={43} strokeWidth={4} style={{ fill: 'none', stroke: COLOURS.lastShot }} />
          )}
        </g>
      </SquareArt>,
    );
  return marks.get(key);
}
