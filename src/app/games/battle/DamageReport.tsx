import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { keyframes, styled } from 'styled-components';
import { sameCoord } from '../../../domain/grid/coords.js';
import { cellsOf, covers } from '../../../domain/grid/placements.js';
import type { OwnerView } from '../../../domain/types.js';
import { shipName, t } from '../../../languages/current.js';
import { Hull } from '../../../react/art/Hull.js';
import { BURST } from '../../../react/art/Mark.js';
import { momentLook, timesOf } from './momentLook.js';
import { sinkingWords } from './momentWords.js';
import type { Moment } from './useMoment.js';

const founder = keyframes`
  from { transform: none; }
`;

const flare = keyframes`
  from { opacity: 1; }
  30% { opacity: 1; }
`;

const Plate = styled.div`
  ${momentLook}
  inset: 4px 0 0;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 4px;
  padding: 6px 10px;
  overflow: hidden;
  border: 4px double var(--hit);
  background: var(--card);
  color: var(--hit);
  font: 600 17px/1.15 var(--serif);
  text-align: center;

  svg {
    flex: 0 1 50px;
    width: 100%;
    min-height: 0;
    overflow: visible;
  }

  small {
    font: 600 13px/1.15 var(--sans);
  }

  &[data-lost='true'] {
    border-color: var(--card);
    outline: 2px solid var(--hit);
    background: var(--hit);
    color: var(--paper);

    svg {
      transform: rotate(7deg) scale(0.85);
      animation: ${founder} 950ms var(--from) ease-in backwards;
    }
  }
`;

/** Reddens the edge of the screen once. */
const Flare = styled.div`
  position: fixed;
  inset: 0;
  z-index: 5;
  opacity: 0;
  box-shadow: inset 0 0 22px 5px var(--hit);
  pointer-events: none;
  animation: ${flare} 900ms var(--from) ease-out;
`;

/** The player's ship that was just hit or lost, drawn large, for a screen on which their fleet is a thumbnail. */
export function DamageReport({ moment, view }: { moment: Moment; view: OwnerView }): ReactElement {
  const { at, result } = moment.landings[0]!;
  const ship = view.ships.find((each) => covers(each, at))!;
  const isLost = result === 'sunk';
  const [news, left] = isLost
    ? sinkingWords(moment, true)
    : [t('Your {ship} is hit', { ship: shipName(ship) })];
  return (
    <Plate aria-hidden="true" data-lost={isLost} style={timesOf(moment)}>
      <svg viewBox={`0 0 ${ship.length * 100} 100`}>
        <Hull ship={{ ...ship, at: { row: 0, col: 0 }, direction: 'horizontal' }} />
        {cellsOf(ship).map(
          (square, i) =>
            view.shots.some((shot) => sameCoord(shot.at, square)) && (
              <path
                key={i}
                d={BURST}
                transform={`translate(${i * 100 + 50} 50)`}
                style={{ fill: 'var(--hit)' }}
              />
            ),
        )}
      </svg>
      <span data-words={news} />
      {left && <small data-words={left} />}
      {isLost && createPortal(<Flare style={timesOf(moment)} />, document.body)}
    </Plate>
  );
}
