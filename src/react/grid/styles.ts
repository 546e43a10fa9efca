import { keyframes, styled } from 'styled-components';
import { COLOURS } from '../art/colours.js';
import { SHELL_MS } from '../art/landing.js';
import type { Styled } from '../Styled.js';

// The ids keep class names the same on the server and in the browser. Boxes, fonts and SVG sizes are all set
// here in full, so that a host's reset or element styles find nothing to change.

/** Fills its container's width, and scrolls when the squares would be smaller than the host allows. */
export const Scroller: Styled = styled.div.withConfig({ componentId: 'battleships-scroller' })`
  display: block;
  box-sizing: border-box;
  width: 100%;
  min-width: 0;
  overflow: auto;
  scroll-padding: 2em 0 0 2em;
  isolation: isolate;
  direction: ltr;

  /* An image can shrink to nothing, yet gives a parent that fits its content a width to take. */
  & > svg {
    display: block;
    width: 440px;
    max-width: 100%;
    height: 0;
  }
`;

const spread = keyframes`
  from { transform: scale(0.2); opacity: 0.9; }
  to { transform: scale(1.7); opacity: 0; }
`;

const appear = keyframes`
  from { opacity: 0; }
`;

const surface = keyframes`
  0%, 45% { opacity: 0; }
`;

const sink = keyframes`
  0% { opacity: 1; }
  40% { opacity: 1; transform: rotate(5deg); }
  100% { opacity: 0; transform: rotate(11deg) scale(0.72); }
`;

const run = keyframes`
  0% { opacity: 0; }
  8% { opacity: 1; }
  100% { opacity: 1; transform: translateX(var(--_run)); }
`;

const lengthen = keyframes`
  from { opacity: 1; transform: scaleX(0); }
  to { opacity: 1; }
`;

const fade = keyframes`
  from { opacity: 1; }
`;

const ring = keyframes`
  from { opacity: 1; transform: scale(0); }
  60% { opacity: 0.8; }
`;

const fall = keyframes`
  from { transform: translate(-30px, -110px) scale(2.6); }
  to { opacity: 1; }
`;

/** The chart, with the grid laid over it. Its measures come from `geometryOf`, as custom properties. */
export const Sheet: Styled = styled.div.withConfig({ componentId: 'battleships-sheet' })`
  container-type: size;
  contain: strict;
  position: relative;
  min-width: calc(var(--battleships-min-square, 0px) * var(--_width) / 100);
  aspect-ratio: var(--_width) / var(--_height);
  line-height: 1;
  user-select: none;
  -webkit-user-select: none;
  -webkit-tap-highlight-color: transparent;

  @media (forced-colors: active), (prefers-contrast: more) {
    --_lines: 0.6;
    --_relief: ${COLOURS.ink};
  }

  &,
  & [role] {
    box-sizing: border-box;
    margin: 0;
    padding: 0;
    border: 0;
  }

  & > svg,
  & [role='grid'],
  & [role='gridcell'] > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    max-width: none;
    margin: 0;
    overflow: visible;
  }

  & > svg {
    contain: strict;
  }

  & svg {
    stroke: none;
    pointer-events: none;
  }

  & > * {
    --_unit: calc(100cqw / var(--_width));
  }

  & [role='grid'] {
    display: grid;
    grid-template-rows: calc(var(--_gutter) * var(--_unit)) repeat(var(--_rows), minmax(0, 1fr));
    padding: 0 calc(var(--_margin) * var(--_unit)) calc(var(--_margin) * var(--_unit)) 0;
    touch-action: manipulation;
  }

  & [role='row'] {
    isolation: isolate; /* so that the rows in which nothing changed are not painted again */
    display: grid;
    grid-template: minmax(0, 1fr) / calc(var(--_gutter) * var(--_unit)) repeat(var(--_cols), minmax(0, 1fr));
  }

  & [role='row']:first-child,
  & [role='rowheader'] {
    position: var(--_headers, sticky);
    z-index: 1;
  }

  & [role='row']:first-child {
    top: 0;
    z-index: 2;
  }

  & [role$='header'] {
    display: flex;
    align-items: center;
    justify-content: center;
    background: ${COLOURS.paper};
    color: ${COLOURS.label};
    font-size: min(max(10.5px, var(--_gutter) * var(--_unit) * 0.4), 66 * var(--_unit));
    font-weight: 600;
    white-space: nowrap;

    @container (max-width: 190px) and (max-height: 190px) {
      font-size: 0;
    }
  }

  & [role='columnheader'] {
    margin-bottom: calc(var(--_rim) * var(--_unit));

    &:first-child {
      position: var(--_headers, sticky);
      left: 0;
      margin-right: calc(var(--_rim) * var(--_unit));
      font-size: 0;
    }
  }

  & [role='rowheader'] {
    left: 0;
    margin-right: calc(var(--_rim) * var(--_unit));
  }

  & [role='gridcell'] {
    display: grid;
    place-items: center;
    min-width: 0;
    color: ${COLOURS.ink};

    /* Each of these is a layer for the browser to keep, which an empty square can do without. */
    &:not(:empty) {
      position: relative;
      contain: size layout;
    }
  }

  /* On top of everything, or the browser would repaint whatever lay over it as a layer of its own. */
  & [data-splash] {
    position: absolute;
    z-index: 3;
    top: calc((var(--_gutter) + var(--_row) * 100 + 5) * var(--_unit));
    left: calc((var(--_gutter) + var(--_col) * 100 + 5) * var(--_unit));
    width: calc(90 * var(--_unit));
    height: calc(90 * var(--_unit));
    border-radius: 50%;
    opacity: 0;
    pointer-events: none;

    @media (prefers-reduced-motion: no-preference) {
      animation: ${spread} 350ms ease-out;
    }
  }

  & [data-sinking] {
    opacity: 0;
    transform-box: fill-box;
    transform-origin: center;
  }

  & :is([data-torpedo], [data-wake], [data-ring], [data-shell]) {
    opacity: 0;
  }

  @media (prefers-reduced-motion: no-preference) {
    & [data-torpedo] {
      animation: ${run} var(--_time) linear;
    }

    & [data-wake] {
      animation:
        ${lengthen} var(--_time) linear,
        ${fade} 350ms var(--_time);
    }

    & [data-ring] {
      animation: ${ring} 700ms ease-out;
    }

    & [data-shell] {
      animation: ${fall} ${SHELL_MS}ms ease-in;
    }

    & [data-sinking] {
      animation: ${sink} 950ms ease-in;
    }

    & [data-wreck] {
      animation: ${surface} 950ms backwards;
    }

    & [data-lands] {
      animation: ${appear} 80ms backwards;
    }
  }

  & [data-selectable] {
    cursor: pointer;

    @media (hover: hover) {
      &:hover {
        background: color-mix(in srgb, ${COLOURS.ink} 8%, transparent);
      }
    }
  }

  /* Only a square that can be dragged keeps a swipe from scrolling the page. */
  & [data-draggable] {
    cursor: var(--_drag-cursor, grab);
    touch-action: pinch-zoom;
  }

  & [data-row]:focus {
    outline: none;
  }

  & [data-row]:focus-visible {
    outline: 3px solid ${COLOURS.ink};
    outline-offset: -3px;
  }
`;
