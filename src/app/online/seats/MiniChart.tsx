import type { ReactElement } from 'react';

const SHADES = {
  m: 'color-mix(in srgb, var(--ink) 22%, transparent)',
  h: 'var(--brass)',
  s: 'var(--hit)',
  l: 'var(--land)',
};

/** A thumbnail of the enemy's waters, from a row of letters for each row of squares. */
export function MiniChart({ waters = ['.'] }: { waters?: readonly string[] }): ReactElement {
  const pathOf = (letter: string): string =>
    waters
      .flatMap((row, y) => [...row].map((each, x) => (each === letter ? `M${x} ${y}h1v1h-1z` : '')))
      .join('');
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${waters[0]!.length} ${waters.length}`}
      width={72}
      height={72}
      shapeRendering="crispEdges"
      style={{ flex: 'none', border: '2px solid var(--ink)', background: 'var(--water)' }}
    >
      {Object.entries(SHADES).map(([letter, fill]) => (
        <path key={letter} d={pathOf(letter)} fill={fill} />
      ))}
    </svg>
  );
}
