import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { defaultShipName } from '../../../domain/internal.js';
import { useCompact } from '../../ui/media.js';
import { Fleet, HullPicture } from '../boards/Fleet.js';

const MOST_DRAWN_ON_A_PHONE = 10;

const Counts = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 0 12px;
  font-size: 14px;
  list-style: none;

  div {
    display: flex;
    align-items: center;
    gap: 3px;
  }

  [data-crossed-off] {
    background: linear-gradient(var(--ink) 0 0) center / 100% 2px no-repeat;
    color: var(--soft);
  }
`;

type PuzzleFleetProps = { lengths: readonly number[]; missing: readonly number[] };

/** A puzzle's ships, crossed off as they are found. A phone shows a large fleet as one of each, with how many are left. */
export function PuzzleFleet({ lengths, missing }: PuzzleFleetProps): ReactElement {
  const compact = useCompact();
  const fleet = [...lengths]
    .sort((a, b) => b - a)
    .map((length) => ({ length, name: defaultShipName(length) }));
  const firstOf = (length: number): number => fleet.findIndex((ship) => ship.length === length);
  const leftOf = (length: number): number => missing.filter((other) => other === length).length;

  if (!compact || fleet.length <= MOST_DRAWN_ON_A_PHONE) {
    const toFind = fleet.filter(({ length }, i) => i - firstOf(length) < leftOf(length));
    return <Fleet label="Fleet" fleet={fleet} afloat={toFind} puzzle />;
  }
  return (
    <Counts aria-label="Fleet">
      {fleet
        .filter(({ length }, i) => i === firstOf(length))
        .map((ship) => (
          <li key={ship.length}>
            <div
              role="img"
              aria-label={`${ship.name}, length ${ship.length}, ${leftOf(ship.length)} to find`}
              data-crossed-off={leftOf(ship.length) === 0 || undefined}
            >
              <HullPicture ship={ship} />×{leftOf(ship.length)}
            </div>
          </li>
        ))}
    </Counts>
  );
}
