import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../../languages/current.js';
import { Caption } from '../../../ui/controls.js';
import { addressOf } from '../../games/links/Copy.js';
import { QrCode } from '../../games/links/QrCode.js';
import { botCommand } from '../BotTools.js';
import { inHalves, type Seen } from '../seen.js';

/** It is in the corner during play, and fills the screen before. */
const Doorway = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 0.7em;
  text-align: end;
  overflow-wrap: anywhere;

  p {
    flex: 1 1 9em;
  }

  b {
    display: block;
    font: 600 1.9em / 1.1 var(--serif);
    letter-spacing: 0.08em;
    white-space: nowrap;
  }

  svg {
    width: 4.4em;
    height: 4.4em;
  }

  small {
    color: var(--soft);
    font-size: max(12px, 0.8em);
  }

  code {
    display: block;
    color: var(--ink);
    font-size: inherit;
  }

  main > & {
    flex-flow: column;
    justify-content: center;
    text-align: center;

    p {
      flex: none;
    }

    b {
      font-size: 4.4em;
    }

    span {
      color: var(--ink);
      font-size: 1.4em !important;
      letter-spacing: 0;
    }

    svg {
      width: 15em;
      height: 15em;
    }

    &[data-has-command='true'] svg {
      width: 12em;
      height: 12em;
    }
  }
`;

/** How to join: the address, the code and a QR code. Before the start it also says how to enter a bot. */
export function Joining({ id, view }: Seen): ReactElement {
  const address = addressOf('/join').replace(/^https?:\/\//, '');
  const hasCommand = view.stage === 'waiting' && view.isOpen && !!view.allowsBots;
  return (
    <Doorway data-has-command={hasCommand}>
      <p>
        <Caption style={{ textTransform: 'none' }}>
          {view.isOpen ? t('Join at {address}', { address }) : t('Watch at {address}', { address })}
        </Caption>{' '}
        <b translate="no">
          <bdi>{inHalves(view.code)}</bdi>
        </b>
      </p>
      <QrCode text={addressOf(`/tournament/${id}`)} label={t('The link as a QR code')} />
      {/* It is typed from the wall, so it has the six letters in place of the long id. */}
      {hasCommand && (
        <small>
          {t('A bot’s author runs this, with the name of their own file')}
          <code dir="ltr" translate="no">
            {botCommand(view.code)}
          </code>
        </small>
      )}
    </Doorway>
  );
}
