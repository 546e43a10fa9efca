import { formatCoord, type OpponentView } from 'battleships';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { sameCoord } from '../../../domain/grid/coords.js';
import { list, phrase, type Phrase } from '../../../domain/support/phrase.js';
import { t } from '../../../languages/current.js';
import { Hull } from '../../../react/art/Hull.js';
import { BURST } from '../../../react/art/Mark.js';
import { SquareArt } from '../../../react/art/SquareArt.js';
import type { Guidance } from '../../games/battle/OneSided.js';
import { leadsIn, type Lead, type Reason } from './leads.js';

/** Each reason in words, and as a row of squares under a ship: x is a hit, o is marked, and > is marked with an arrow. */
const REASONS: Record<Reason, { words: Phrase; row: string }> = {
  beside: { words: phrase('The rest of a ship lies next to a hit.'), row: 'x>' },
  line: { words: phrase('Ships are straight, so keep to the line of your hits.'), row: 'xx>' },
  chessboard: { words: phrase('No ship can hide from a shot at every other square.'), row: 'o o' },
};

const Why = styled.p`
  display: flex;
  align-items: center;
  gap: 10px;
  font-size: clamp(14px, 4vw, 15px);
  line-height: 1.25;

  svg {
    flex: none;
    height: clamp(32px, 14vw - 13px, 44px);
    border: 1px solid var(--rule);
    background: var(--water);
  }
`;

/** A ring round the origin. With an angle, it has an arrow that points that way. */
function Ring({ degrees }: { degrees?: number }): ReactElement {
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round" style={{ stroke: 'var(--odds)' }}>
      <circle
        r={30}
        strokeWidth={4}
        pathLength={24}
        strokeDasharray="1"
        fillOpacity={0.16}
        style={{ fill: 'var(--odds)' }}
      />
      {degrees !== undefined && (
        <path d="M-15 0h29M2-13 15 0 2 13" strokeWidth={7} transform={`rotate(${degrees})`} />
      )}
    </g>
  );
}

function Picture({ row }: { row: string }): ReactElement {
  // On the chessboard even the shortest ship covers a marked square.
  const length = row.includes('x') ? row.length : 2;
  return (
    <svg viewBox={`0 0 ${row.length * 100} 100`} aria-hidden="true">
      <Hull ship={{ at: { row: 0, col: 0 }, direction: 'horizontal', length }} />
      {[...row].map((sign, i) => (
        <g key={i} transform={`translate(${i * 100 + 50} 50)`}>
          {sign === 'x' && <path d={BURST} style={{ fill: 'var(--hit)' }} />}
          {'o>'.includes(sign) && (
            <>
              <circle r={32} style={{ fill: 'var(--water)' }} />
              <Ring degrees={sign === '>' ? 0 : undefined} />
            </>
          )}
        </g>
      ))}
    </svg>
  );
}

const degreesOf = ({ at, from }: Lead): number | undefined =>
  from && (Math.atan2(at.row - from.row, at.col - from.col) * 180) / Math.PI;

/** Rings the squares that are worth a shot, with arrows that lead away from a hit, and draws the reason. */
export function beginnersGuide(view: OpponentView): Guidance {
  const { reason, leads } = leadsIn(view);
  const squares = leads.map(({ at }) => formatCoord(at));
  return {
    marks: {
      dot(square) {
        const lead = leads.find(({ at }) => sameCoord(at, square.at));
        return (
          lead && (
            <SquareArt>
              <Ring degrees={degreesOf(lead)} />
            </SquareArt>
          )
        );
      },
      name: (_, name) => name,
    },
    words: t('Worth a shot: {squares}.', { squares: list('commas', squares) }),
    why: (
      <Why>
        <Picture row={REASONS[reason].row} />
        <span>{t(REASONS[reason].words)}</span>
      </Why>
    ),
  };
}
