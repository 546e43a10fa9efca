import { styled } from 'styled-components';
import type { Styled } from '../../../react/internal.js';
import { Stack } from '../../ui/controls.js';
import { COMPACT, COMPACT_WIDE } from '../../ui/media.js';
import { shakesClear } from '../boards/shake.js';

/** Places a `FleetEditor` beside the choices that go with it. */
export const SetupLayout: Styled = styled.div`
  --room: max(360px, 100dvh - 200px);
  display: grid;
  grid-template:
    'talk talk' auto
    'board tools' auto
    'board choices' 1fr
    'board action' auto / minmax(0, min(52%, var(--room))) minmax(0, 600px);
  justify-content: space-between;
  gap: 12px 36px;
  ${shakesClear}

  @media ${COMPACT} {
    --room: max(262px, 100dvh - 306px);
    grid-template: 'talk' 'board' 'tools' 'choices' 'action' / minmax(0, 1fr);
    gap: 6px;
  }

  @media ${COMPACT_WIDE} {
    --room: max(262px, 100dvh - 58px);
    grid-template: 'board talk' 'board tools' 'board choices' 'board action' / min(50%, var(--room)) minmax(
        0,
        1fr
      );
    column-gap: 16px;
  }
`;

/** The choices under the editor's tools. */
export const SetupChoices: Styled = styled(Stack)`
  grid-area: choices;
`;

/** Holds the main button, which stays in reach while the choices scroll. */
export const SetupAction: Styled = styled(Stack)`
  grid-area: action;
  position: sticky;
  z-index: 1;
  bottom: 0;
  gap: 4px;
  margin-bottom: -8px;
  padding: 6px 0 8px;
  background: var(--paper);

  & > button {
    min-height: 48px;
    font-size: 17px;
  }
`;
