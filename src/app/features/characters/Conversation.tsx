import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { OPPONENTS, type OpponentId, type Remarks } from '../../model/cast.js';
import { useSettings } from '../../services/storage/settings.js';
import { Caption, offScreen } from '../../ui/controls.js';
import { COMPACT, useCompact } from '../../ui/media.js';
import { Portrait } from './Portrait.js';

const Strip = styled.div`
  grid-area: talk;
  display: flex;
  justify-content: space-between;
  gap: 24px;
  min-width: 0;
`;

const Speaker = styled.div`
  display: flex;
  align-items: center;
  gap: 14px;
  min-width: 0;

  & + & {
    flex-direction: row-reverse;
    text-align: right;
  }

  q {
    display: block;
    font: italic 17px/1.25 var(--serif);
    overflow-wrap: anywhere;
  }

  @media ${COMPACT} {
    gap: 10px;
    min-height: 38px;

    ${Caption} {
      ${offScreen}
    }

    q {
      font-size: 15px;
    }
  }
`;

/** The two characters and what they are saying. On a compact screen one speaks at a time. */
export function Conversation({
  opponent,
  remarks,
}: {
  opponent: OpponentId;
  remarks: Remarks;
}): ReactElement {
  const { avatar } = useSettings();
  const compact = useCompact();
  return (
    <Strip>
      {(compact ? [remarks.speaker] : (['me', 'enemy'] as const)).map((side) => (
        <Speaker key={side}>
          <Portrait who={side === 'me' ? avatar : opponent} size={compact ? 36 : 56} />
          <p>
            <Caption>{side === 'me' ? 'You' : `The ${OPPONENTS[opponent].rank}`}</Caption>{' '}
            <q>{remarks[side]}</q>
          </p>
        </Speaker>
      ))}
    </Strip>
  );
}
