import { defaultShipName } from '../../domain/rules/rules.js';
import type { Placement } from '../../domain/types.js';
import { shipName, t } from '../../languages/current.js';
import { pieceAlong } from '../../puzzle/pieces.js';
import { PieceShape } from './PieceShape.js';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const MOST_DRAWN_IF_COMPACT = 10;

const Segments = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 2px calc(var(--segment, 22px) * 0.55);
  color: var(--soft);
  font-size: clamp(12px, var(--segment, 22px) * 0.6, 13px);
  list-style: none;

  li,
  div {
    display: flex;
    align-items: center;
    gap: 3px;
    min-width: 0;
  }

  svg {
    height: var(--segment, 22px);
    max-width: 100%;
    color: var(--ink);
  }

  [data-crossed-off] {
    background: linear-gradient(var(--ink) 0 0) center / 100% 2px no-repeat;

    svg {
      opacity: 0.25;
    }
  }
`;

function Ship({ length }: { length: number }): ReactElement {
  const ship: Placement = { length, at: { row: 0, col: 0 }, direction: 'horizontal' };
  return (
    <svg viewBox={`-50 -50 ${length * 100} 100`} aria-hidden="true">
      {Array.from({ length }, (_, step) => (
        <g key={step} transform={`translate(${step * 100})`}>
          <PieceShape piece={pieceAlong(ship, step)} />
        </g>
      ))}
    </svg>
  );
}

type PuzzleFleetProps = { lengths: readonly number[]; missing: readonly number[]; compact?: boolean };

/** A puzzle's ships in the board's own pieces, crossed off as they are found. If `compact`, a large fleet is one of each. */
export function PuzzleFleet({ lengths, missing, compact }: PuzzleFleetProps): ReactElement {
  const isGrouped = compact && lengths.length > MOST_DRAWN_IF_COMPACT;
  const fleet = [...(isGrouped ? new Set(lengths) : lengths)].sort((a, b) => b - a);
  return (
    <Segments aria-label={t('Fleet')}>
      {fleet.map((length, i) => {
        const left = missing.filter((other) => other === length).length;
        const isFound = i - fleet.indexOf(length) >= left;
        const state = isFound ? 'found' : isGrouped ? 'several' : 'one';
        return (
          <li key={i}>
            <div
              dir="ltr"
              role="img"
              aria-label={t(
                '{ship}, length {length}, {state, select, found {found} one {to find} other {{left, plural, other {# to find}}}}',
                { ship: shipName({ name: defaultShipName(length) }), length, state, left },
              )}
              data-crossed-off={isFound || undefined}
            >
              {length}
              <Ship length={length} />
              {isGrouped && `×${left}`}
            </div>
          </li>
        );
      })}
    </Segments>
  );
}
