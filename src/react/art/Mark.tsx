import { memo, type NamedExoticComponent, type ReactElement, type ReactNode } from 'react';
import type { Coord, Shot } from '../../domain/types.js';
import { COLOURS } from './colours.js';
import { delayOf } from './landing.js';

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
export function shadeUnder(wrecks: readonly Coord[]): ReactElement {
  const squares = wrecks.map((at) => `M${at.col * 100} ${at.row * 100}h100v100h-100z`);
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

const LATEST = <circle r={43} strokeWidth={4} style={{ fill: 'none', stroke: COLOURS.lastShot }} />;

type MarkProps = Coord & {
  result: Shot['result'];
  /** The ship that a hit named, while it is out of sight. */
  name?: string;
  /** When it lands, if it is of the latest move. */
  ms?: number;
  /** A host's drawing in place of the usual one. It runs from 0 to 100 each way. */
  custom?: ReactNode;
};

/** The mark of a shot, for the chart: a shaded square, with a ring or a burst. The latest are circled. */
export const Mark: NamedExoticComponent<MarkProps> = memo(function Mark(props: MarkProps) {
  const { row, col, result, name, ms, custom } = props;
  const isLatest = ms !== undefined;
  if (custom === undefined ? result === 'sunk' && !isLatest : !custom) return null;
  const inset = custom ? 0 : 50;
  return (
    <g
      transform={`translate(${col * 100 + inset} ${row * 100 + inset})`}
      data-lands={ms ? '' : undefined}
      style={ms ? delayOf(ms) : undefined}
    >
      {custom ?? (
        <>
          {result !== 'sunk' && SHADE}
          {name ? namedHit(name) : SYMBOLS[result]}
          {isLatest && LATEST}
        </>
      )}
    </g>
  );
});
