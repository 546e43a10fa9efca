import { FleetEditor, type FleetEditorLabels } from 'battleships/react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../../languages/internal.js';
import { frameLook, frameMeasures } from '../../../widgets/internal.js';
import type { Arrangement } from '../../play/useLayout.js';
import { buttonLook, offScreen, type ButtonKind } from '../../ui/controls.js';
import { COMPACT, useCompact } from '../../ui/media.js';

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
      padding-inline: 11px;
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

  @media ${COMPACT} {
    grid-template: 'board board' auto 'tools status' auto / auto minmax(0, 1fr);
    align-items: center;
    gap: 2px 8px;

    h2 {
      display: none;
    }

    /* A long refusal grows up over the board's corner, and so moves nothing. */
    [role='status'] {
      position: relative;
      align-self: end;
      margin-top: -60px;
      padding-block: 3px 5px;
      padding-inline: 2px 0;
      background: var(--paper);
      font-size: 12px;
      pointer-events: none;
    }

    /* Longer words leave no room beside the buttons. */
    &:not(:lang(en)) {
      grid-template: 'board' 'tools' 'status' / minmax(0, 1fr);

      [data-part='tools'] > button {
        flex: auto;
        min-height: 36px;
        padding-inline: 4px;
        font-size: 14px;
      }

      [role='status'] {
        min-height: 2.4em;
        margin-top: 0;
        padding: 0;
      }
    }

    /* A finger needs no list, as it can tap the ships themselves. */
    [data-part='ships']:not(:focus-within) {
      ${offScreen}
    }
  }
`;

const BY_TOUCH: Partial<FleetEditorLabels> = {
  news: ({ kind }, standard) =>
    kind === 'idle' ? t('Drag a ship, or lift it with Enter. Tap to turn it.') : standard,
};

/** The package's `FleetEditor` in the site's clothes, with Undo. It takes the grid area `editor`. */
export function YourFleet({ layout }: { layout: Arrangement }): ReactElement {
  const compact = useCompact();
  return (
    <Place style={frameMeasures(layout.rules)}>
      <h2>{t('Your fleet')}</h2>
      <FleetEditor
        board={layout.board}
        label={t('Your fleet')}
        labels={compact ? BY_TOUCH : undefined}
        onShuffle={layout.shuffle}
      >
        <button type="button" aria-disabled={!layout.canUndo} onClick={layout.undo}>
          {t('Undo')}
        </button>
      </FleetEditor>
    </Place>
  );
}
