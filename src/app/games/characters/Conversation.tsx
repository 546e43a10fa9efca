import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { t } from '../../../languages/current.js';
import { Caption, offScreen } from '../../../ui/controls.js';
import { COMPACT, CRAMPED, useCompact } from '../../controls/media.js';
import { Notice } from '../../shell/Notice.js';
import { useSettings } from '../../storage/settings.js';
import type { OpponentId } from '../../../ai/roster.js';
import { OPPONENTS, type Remarks } from './cast.js';
import { Portrait, type Portrayed } from './Portrait.js';

const Strip = styled.div`
  grid-area: talk;
  display: flex;
  justify-content: space-between;
  gap: min(24px, 2vw);
  min-width: 0;

  /* On the smallest phones a notice takes the place of mere talk. */
  @media ${CRAMPED} {
    ${Notice} ~ * &[data-only-talk='true'] {
      ${offScreen}
    }
  }
`;

const Speaker = styled.div`
  display: flex;
  align-items: center;
  flex: 1 1 0;
  gap: 14px;
  min-width: 0;

  &[data-far='true'] {
    flex-direction: row-reverse;
    text-align: end;
  }

  p {
    min-width: 0;
  }

  ${Caption} {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  q {
    display: block;
    font: italic 17px/1.25 var(--serif);
    overflow-wrap: anywhere;
  }

  @media ${COMPACT} {
    gap: 10px;
    min-height: 38px;

    [data-spoken='true'] {
      ${offScreen}
    }

    q {
      font-size: 15px;
    }
  }
`;

/** A face, and the name under which it speaks. */
export type Character = { readonly face: Portrayed; readonly name: string };

type ConversationProps = { enemy: Character; myName?: string; remarks: Remarks; children?: ReactNode };

/** The two characters and what they are saying, with any children between. On a compact screen one speaks at a time. */
export function Conversation({
  enemy,
  myName = t('You // the player, as a label'),
  remarks,
  children,
}: ConversationProps): ReactElement {
  const { avatar } = useSettings();
  const compact = useCompact();
  function speaker(side: Remarks['speaker']): ReactElement {
    const [face, name] = side === 'me' ? [avatar, myName] : [enemy.face, enemy.name];
    return (
      <Speaker data-far={side === 'enemy' && !compact}>
        <Portrait who={face} size={compact ? 36 : 56} />
        <p>
          <Caption data-spoken={!!remarks[side]}>
            <bdi>{name}</bdi>
          </Caption>{' '}
          {remarks[side] && <q>{remarks[side]}</q>}
        </p>
      </Speaker>
    );
  }
  return (
    <Strip data-only-talk={!children}>
      {speaker(compact ? remarks.speaker : 'me')}
      {children}
      {!compact && speaker('enemy')}
    </Strip>
  );
}

/** One of the computer's characters. */
export function characterOf(opponent: OpponentId): Character {
  return { face: opponent, name: t(OPPONENTS[opponent].title) };
}
