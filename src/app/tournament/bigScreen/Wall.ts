import { styled } from 'styled-components';
import type { Styled } from '../../../react/Styled.js';
import { Caption } from '../../../ui/controls.js';

/** Everything is sized by the screen, so that it reads the same from the back of a room on any projector. */
export const Wall: Styled<'main'> = styled.main`
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 45fr) minmax(0, 55fr);
  gap: 0.5em 1.2em;
  min-height: 100dvh;
  padding: 0.6em 1.6em 0.4em;
  font-size: max(13px, min(1.75vw, 2.8dvh));

  header {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 1em;
    margin: 0 -1.6em;
    padding: 0 1.6em 0.6em;
    border-bottom: 3px double var(--ink);
  }

  h1 {
    font-size: 1.7em;
    line-height: 1.05;
    overflow-wrap: anywhere;

    &[data-is-long='true'] {
      font-size: 1.2em;
    }
  }

  ${Caption} {
    font-size: max(12px, 0.62em);
  }

  table {
    --leading: 0.1em;

    /* A name is never cut, since two may differ only at their ends. A row has room for two lines. */
    tbody th {
      height: 2.1em;
      font-size: 0.95em;
      line-height: 0.95;
    }

    thead th {
      white-space: normal;
    }
  }

  @media (max-aspect-ratio: 1) {
    display: flex;
    flex-direction: column;

    header {
      grid-template-columns: minmax(0, 1fr) auto;
    }
  }
`;
