import { styled } from 'styled-components';
import type { Styled } from '../../react/Styled.js';
import { CRAMPED } from '../controls/media.js';

/** A strip above a screen, with a paragraph and any buttons. */
export const Notice: Styled = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  margin: 2px 0 6px;
  padding: 4px;
  padding-inline-start: 12px;
  border: 1px solid var(--brass);
  border-inline-start-width: 5px;
  background: var(--card);
  font-size: 14px;

  p {
    flex: 1;
  }

  /* Beside two buttons, a phone would leave the words a column one word wide. */
  @media (max-width: 479px) {
    flex-wrap: wrap;
    justify-content: end;
    row-gap: 2px;

    & > p:first-child:nth-last-child(3) {
      flex-basis: 100%;
    }
  }

  /* A screen that fits the window shrinks its board by this height. */
  & ~ * {
    --notice: 54px;
  }

  a {
    padding: 6px 0;
    color: var(--hit);
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  @media ${CRAMPED} {
    margin: 0 0 4px;

    & ~ * {
      --notice: 44px;
    }
  }

  @media print {
    display: none;
  }
`;

/** This notice keeps one height as its text changes, or the board below would move under the player's finger. */
export const GameNotice: Styled = styled(Notice)`
  flex-wrap: nowrap;
  height: 46px;
  padding-block: 0;
  padding-inline-end: 12px;
  border-color: var(--hit);
  line-height: 1.2;

  p {
    max-height: 2.4em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  [role='timer'] {
    min-width: 2.3em;
    font: 600 22px var(--serif);
  }

  a {
    max-width: 40%;
  }

  @media (max-width: 359px) {
    font-size: 12px;

    p {
      max-height: 3.6em;
    }
  }

  @media ${CRAMPED} {
    height: 40px;
    line-height: 1.05;
  }
`;
