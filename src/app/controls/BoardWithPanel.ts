import { styled } from 'styled-components';
import type { Styled } from '../../react/Styled.js';
import { COMPACT, COMPACT_WIDE } from './media.js';

/** One large board, with a column beside it or, on an upright phone, below it. */
export const BoardWithPanel: Styled<'div', { $spare: number }> = styled.div<{ $spare: number }>`
  --room: max(400px, 100dvh - ${({ $spare }) => $spare}px - var(--notice, 0px));
  display: grid;
  grid-template-columns: min(56%, var(--room)) minmax(0, 520px);
  justify-content: center;
  align-items: start;
  gap: 10px 48px;
  padding-top: 6px;

  /* Contain each part, so that a change to one does not repaint the others. */
  & > * {
    isolation: isolate;
  }

  & > :first-child {
    position: sticky;
    top: 12px;
  }

  @media ${COMPACT} {
    --room: var(--upright-room, max(262px, 100dvh - 270px - var(--notice, 0px)));
    --segment: 14px; /* of a puzzle's fleet */
    grid-template-columns: minmax(0, 1fr);
    padding-top: 0;

    & > :first-child {
      position: relative;
      top: 0;
    }
  }

  @media ${COMPACT_WIDE} {
    --room: max(200px, 100dvh - ${({ $spare }) => Math.max(58, $spare - 128)}px - var(--notice, 0px));
    grid-template-columns: min(50%, var(--room)) minmax(0, 1fr);
    column-gap: 16px;

    & > :first-child {
      position: sticky;
      top: 4px;
    }
  }
`;
