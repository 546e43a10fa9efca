import { styled } from 'styled-components';
import type { Styled } from '../../../react/Styled.js';
import { Stack } from '../../../ui/controls.js';
import { COMPACT, COMPACT_WIDE, CRAMPED } from '../../controls/media.js';
import { shakesClear } from '../battle/shake.js';

/** Places a `YourFleet` beside the choices that go with it. */
export const SetupLayout: Styled = styled.div`
  --room: max(360px, 100dvh - var(--around, 168px) - var(--notice, 0px));
  display: grid;
  grid-template:
    'editor top' auto
    'editor choices' auto
    'editor action' auto
    'editor more' 1fr / minmax(0, min(54%, var(--room))) minmax(0, max(520px, 32vw));
  justify-content: center;
  gap: 14px clamp(24px, 4vw, 80px);
  ${shakesClear}

  /* Longer words take more lines. */
  &:not(:lang(en)) {
    --around: 178px;
    --rest: 282px;
  }

  @media ${COMPACT} {
    --room: max(262px, 100dvh - var(--rest, 268px) - var(--foot) - var(--notice, 0px));
    grid-template: 'top' 'editor' 'choices' 'action' 'more' / minmax(0, 1fr);
    gap: 5px;
  }

  @media (min-width: 540px) and (max-width: 899px) {
    --room: max(262px, 100dvh - 410px - var(--notice, 0px));
  }

  @media ${CRAMPED} {
    grid-template: 'top' 'editor' 'choices' 'action' / minmax(0, 1fr);
    gap: 4px;
  }

  @media ${COMPACT_WIDE} {
    --room: max(262px, 100dvh - 56px - var(--notice, 0px));
    grid-template:
      'board top' auto 'board tools' auto 'board status' auto 'board choices' auto 'board action' auto
      'board more' 1fr / minmax(0, 1fr) minmax(0, 1fr);
    column-gap: 16px;
  }
`;

/** Whatever heads the choices, and on an upright phone the board. */
export const SetupTop: Styled = styled.div`
  grid-area: top;
  min-width: 0;
`;

/** The choices. */
export const SetupChoices: Styled = styled(Stack)`
  grid-area: choices;
  gap: 14px;

  @media ${COMPACT} {
    gap: 5px;

    & > h1 {
      font-size: 22px;
    }

    & > p {
      font-size: clamp(12px, 3.5vw, 14px);
      line-height: 1.25;
    }
  }
`;

/** Holds the main button, which stays in reach while the choices scroll. */
export const SetupAction: Styled = styled(Stack)`
  grid-area: action;
  position: sticky;
  z-index: 1;
  bottom: var(--foot);
  gap: 4px;
  background: var(--paper);

  & > button {
    min-height: clamp(46px, 6.5dvh, 64px);
    font-size: 18px;

    @media ${CRAMPED} {
      min-height: 42px;
    }
  }
`;
