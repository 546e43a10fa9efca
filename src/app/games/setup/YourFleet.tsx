import { FleetEditor } from 'battleships/react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../../languages/current.js';
import { frameLook, frameMeasures } from '../../../ui/BoardFrame.js';
import { buttonLook, offScreen, type ButtonKind } from '../../../ui/controls.js';
import { COMPACT, COMPACT_WIDE } from '../../controls/media.js';
import type { Arrangement } from './useLayout.js';

const Place = styled.div<ButtonKind>`
  grid-area: editor;
  display: grid;
  grid-template: 'heading status' auto 'board board' auto 'tools tools' auto / auto minmax(0, 1fr);
  align-content: start;
  align-items: baseline;
  gap: 4px 14px;

  && > div {
    display: contents;
  }

  [role='status'] {
    grid-area: status;
    color: var(--soft);
    font-size: 14px;
    line-height: 1.2;
  }

  [data-part='board'] {
    grid-area: board;
    ${frameLook}
  }

  [data-part='tools'] {
    grid-area: tools;

    & > button {
      ${buttonLook}
      padding-inline: var(--tool-padding, 11px);
    }
  }

  [data-part='ships'] button {
    min-height: 40px;
    padding: 0 4px;
    border: 1px solid var(--rule);
    border-radius: 3px;
    background: none;
    cursor: pointer;
  }

  /* With longer words on the buttons, the row of tools is set tighter. */
  &&:not(:lang(en)) {
    --tool-padding: 7px;

    [data-part='ships'] svg {
      height: 10px;
    }
  }

  @media ${COMPACT} {
    grid-template: 'board' 'tools' 'status' / minmax(0, 1fr);
    gap: 2px;

    h2 {
      display: none;
    }

    [data-part='tools'] > button {
      flex: auto;
      min-height: 36px;
      padding-inline: 4px;
      font-size: 14px;
    }

    [role='status'] {
      font-size: 12px;
    }

    /* Longer words often take two lines. Room is kept for both, so that what is below stays put. */
    &:not(:lang(en)) [role='status'] {
      min-height: 2.4em;
    }

    /* A finger needs no list, as it can tap the ships themselves. */
    [data-part='ships']:not(:focus-within) {
      ${offScreen}
    }
  }

  /* The board takes the whole height, and SetupLayout puts the buttons and the news beside it. */
  @media ${COMPACT_WIDE} {
    display: contents;

    [data-part='board'] {
      align-self: start;
    }
  }
`;

/** The package's `FleetEditor` in the site's clothes, with Undo. It goes in a `SetupLayout`. */
export function YourFleet({ layout }: { layout: Arrangement }): ReactElement {
  return (
    <Place style={frameMeasures(layout.rules)}>
      <h2>{t('Your fleet')}</h2>
      <FleetEditor board={layout.board} label={t('Your fleet')} onShuffle={layout.shuffle}>
        <button type="button" aria-disabled={!layout.canUndo} onClick={layout.undo}>
          {t('Undo')}
        </button>
      </FleetEditor>
    </Place>
  );
}
