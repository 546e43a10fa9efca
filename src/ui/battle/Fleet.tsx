import type { FleetShip, Rules, Shot } from '../../domain/types.js';
import { namedDamage, whichAreAfloat } from '../../domain/views/views.js';
import { shipName, t, useLanguage } from '../../languages/current.js';
import { Hull } from '../../react/art/Hull.js';
import { memo, type CSSProperties, type NamedExoticComponent, type ReactElement } from 'react';
import { styled } from 'styled-components';

/** Shrinks the hulls of a fleet larger than any of the named ones, so that it takes little more room. */
function hullScale(fleet: readonly { length: number }[]): CSSProperties {
  const squares = fleet.reduce((sum, ship) => sum + ship.length, 0);
  return { '--hull-scale': Math.min(1, Math.sqrt(28 / squares)) } as CSSProperties;
}

/** One hull on its own, sized by `--hull-square`. */
function HullPicture({
  ship,
  sunk,
  hits = 0,
}: {
  ship: FleetShip;
  sunk?: boolean;
  hits?: number;
}): ReactElement {
  return (
    <svg
      viewBox={`0 8 ${ship.length * 100} 84`}
      aria-hidden="true"
      style={{
        display: 'block',
        width: `calc(var(--hull-square, 22px) * var(--hull-scale, 1) * ${ship.length})`,
        maxWidth: '100%',
      }}
    >
      <Hull ship={{ ...ship, at: { row: 0, col: 0 }, direction: 'horizontal' }} sunk={sunk} />
      {Array.from({ length: hits }, (_, i) => (
        <circle
          key={i}
          cx={i * 100 + 50}
          cy={50}
          r={30}
          strokeWidth={10}
          style={{ fill: 'var(--hit)', stroke: 'var(--hull)' }}
        />
      ))}
    </svg>
  );
}

const List = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 4px 6px;
  list-style: none;

  li {
    display: flex;
    align-items: center;
    gap: 2px;
    max-width: 100%;
    color: var(--soft);
    font-size: 12px;
    line-height: 1;
  }
`;

function describeShip(ship: FleetShip, sunk: boolean, hits: number): string {
  const values = { ship: shipName(ship), length: ship.length, hits };
  if (sunk) return t('{ship}, length {length}, sunk', values);
  return hits > 0
    ? t('{ship}, length {length}, afloat, {hits, plural, one {# hit} other {# hits}}', values)
    : t('{ship}, length {length}, afloat', values);
}

type FleetProps = {
  label: string;
  fleet: Rules['fleet'];
  afloat: Rules['fleet'];
  /** Where hits name the ship, they show as damage. */
  shots?: readonly Shot[];
};

/** A fleet's hulls in a row, as wrecks where they are no longer afloat. */
export const Fleet: NamedExoticComponent<FleetProps> = memo(function Fleet({
  label,
  fleet,
  afloat,
  shots = [],
}: FleetProps) {
  useLanguage(); // it is memoised, so its parent's drawing would not reword it
  const isAfloat = whichAreAfloat(fleet, afloat);
  const damage = namedDamage(fleet, afloat, shots);
  return (
    <List aria-label={label} style={hullScale(fleet)}>
      {fleet.map((ship, i) => {
        const sunk = !isAfloat[i];
        const hits = damage[i]!;
        const name = describeShip(ship, sunk, hits);
        return (
          <li key={i}>
            <span aria-hidden="true">{ship.length}</span>
            <div role="img" aria-label={name} title={name}>
              <HullPicture ship={ship} sunk={sunk} hits={hits} />
            </div>
          </li>
        );
      })}
    </List>
  );
});
