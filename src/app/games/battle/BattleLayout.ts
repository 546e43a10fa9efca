import { styled } from 'styled-components';
import type { Styled } from '../../../react/Styled.js';
import { weaponsWithoutIcons } from '../../../ui/battle/WeaponPicker.js';
import { Row, Stack } from '../../../ui/controls.js';
import { COMPACT, COMPACT_WIDE, CRAMPED } from '../../controls/media.js';
import { shakesClear } from './shake.js';

/** Two boards and a side panel. On a compact screen one board is large and the other a thumbnail. */
export const BattleLayout: Styled = styled.div`
  --room: max(360px, 100dvh - 200px - var(--notice, 0px));
  display: grid;
  grid-template:
    'talk talk talk' auto
    'small large side' minmax(0, 1fr)
    'small large action' auto / minmax(200px, 300fr) minmax(0, min(48%, var(--room))) minmax(250px, 280fr);
  gap: 14px clamp(20px, 2vw, 48px);
  ${shakesClear}

  /* A change to one part then paints no other. */
  & > :not([data-ending]) {
    isolation: isolate;
  }

  & > [data-ending] {
    grid-area: side / side / action / action;
    align-self: start;
  }

  &[data-armed='true'] {
    --room: max(360px, 100dvh - 256px - var(--notice, 0px));
    grid-template-areas: 'talk talk talk' 'small large side' 'small weapons action';
  }

  @media ${COMPACT} {
    --room: max(262px, 100dvh - 306px - var(--notice, 0px));
    --thumbnail: clamp(118px, 37vw, 200px);
    grid-template: 'talk talk' 'large large' 'small side' 'action action' / var(--thumbnail) minmax(0, 1fr);
    gap: 4px 12px;

    &[data-armed='true'] {
      --room: max(262px, 100dvh - 334px - var(--notice, 0px));
      --thumbnail: clamp(84px, 29vw, 200px);
      --side-hull: 14px;
      grid-template-areas: 'talk talk' 'large large' 'weapons weapons' 'small side' 'action action';
    }

    &[data-over='true'] {
      --room: max(96px, 100dvh - 520px - var(--notice, 0px));
      --thumbnail: var(--room);
      --least-square: 0px;
      --least-ribbon: min(46vw, 160px);
      grid-template: 'talk talk' 'small large' 'side side' 'action action' / 1fr 1fr;

      /* The boards' captions. */
      & > div > [aria-hidden]:first-child {
        text-align: center;
      }
    }
  }

  @media (max-height: 620px) and (max-width: 899px) {
    &[data-armed='true'] {
      --side-hull: 9px;
      --pip: 8px;
      ${weaponsWithoutIcons}
    }
  }

  @media (min-width: 540px) and (max-width: 899px) {
    --room: max(262px, 100dvh - 370px - var(--notice, 0px));

    &[data-armed='true'] {
      --room: max(262px, 100dvh - 424px - var(--notice, 0px));
    }
  }

  @media ${COMPACT_WIDE} {
    --room: max(262px, 100dvh - 58px - var(--notice, 0px));
    --thumbnail: clamp(100px, min(19vw, 100dvh - 160px), 200px);
    grid-template:
      'large talk talk' auto
      'large small side' 1fr
      'large action action' auto / min(48%, var(--room)) var(--thumbnail) minmax(0, 1fr);

    &[data-armed='true'] {
      --room: max(262px, 100dvh - 58px - var(--notice, 0px));
      --thumbnail: clamp(84px, min(17vw, 100dvh - 212px), 200px);
      grid-template:
        'large talk talk' auto
        'large small side' 1fr
        'large weapons weapons' auto
        'large action action' auto / min(48%, var(--room)) var(--thumbnail) minmax(0, 1fr);
    }

    &[data-over='true'] {
      --least-ribbon: 62%;
      --room: max(200px, 100dvh - 110px - var(--notice, 0px));
      grid-template: 'talk talk side' auto 'small large action' 1fr / 1fr 1.5fr minmax(280px, 1.8fr);
    }
  }
`;

/** A board with its heading. */
export const Waters: Styled<'div', { $small: boolean }> = styled(Stack)<{ $small: boolean }>`
  grid-area: ${({ $small }) => ($small ? 'small' : 'large')};
  gap: 6px;
  ${({ $small }) => $small && '--least-square: 0px; --room: max(220px, 100dvh - 360px - var(--notice, 0px)); --hull-square: 26px;'}

  @media ${COMPACT} {
    ${({ $small }) => $small && '--room: var(--thumbnail);'}
  }
`;

/** Covers the thumbnail, and makes it the large board. */
export const Enlarge: Styled<'button'> = styled.button`
  grid-area: small;
  position: relative;
  padding: 0;
  border: 0;
  background: none;
  cursor: zoom-in;

  @media (forced-colors: active) {
    opacity: 0.01;
  }
`;

/** The panel beside the boards. It takes its height from them unless they are flat, and scrolls its log. */
export const Side: Styled = styled(Stack)`
  grid-area: side;
  --hull-square: 23px;
  contain: size;
  min-height: min(480px, var(--room) - 30px);
  gap: 18px;

  @media ${COMPACT} {
    --hull-square: var(--side-hull, 19px);
    contain: none;
    min-height: 0;
    gap: 3px;
    padding-top: 5px;
  }
`;

/** The buttons under the panel. */
export const Actions: Styled = styled(Row)`
  grid-area: action;

  &:empty {
    display: none;
  }

  @media ${COMPACT} {
    flex-wrap: nowrap;
    /* In reach even when a large fleet or a notice makes the page scroll. */
    position: sticky;
    bottom: var(--foot);
    padding-top: 4px;
    background: var(--paper);

    /* Weapons make the smallest screens scroll, and there the buttons would cover the thumbnail. */
    @media (max-height: 620px) {
      [data-armed='true'] > & {
        position: static;
      }
    }

    /* Longer words are set smaller, and take a second line rather than push a button off the screen. */
    &&:not(:lang(en)) {
      flex-wrap: wrap;
      gap: 6px;

      & > * {
        padding-inline: 8px;
        font-size: 14px;
      }
    }

    /* Four of them are set smaller still. */
    &&&:not(:lang(en)) > :first-child:nth-last-child(n + 4) {
      &,
      & ~ * {
        padding-inline: 3px;
        font-size: 13px;
      }

      & ~ * {
        flex-grow: 0.15;
        min-width: 44px;
      }
    }

    & > * {
      min-height: 48px;

      @media ${CRAMPED} {
        min-height: 42px;
      }
    }

    & > :first-child {
      flex: 1;
      padding-inline: 6px;
      font-size: 17px;
    }
  }
`;
