import type { ReactElement } from 'react';
import { t } from '../../../languages/internal.js';
import type { ConnectionStatus, Refusal } from '../../../live/internal.js';
import { Page } from '../../shell/Page.js';
import { Column, Note } from '../../ui/controls.js';
import { NoServer } from './NoServer.js';
import { RefusalNote } from './RefusalNote.js';

type Props = { title: string; connection: ConnectionStatus; refusal?: Refusal | null };

/** The page of a game that the server has yet to send. */
export function Connecting({ title, connection, refusal }: Props): ReactElement {
  return (
    <Page title={title}>
      <Column>
        <RefusalNote refusal={refusal} />
        {connection === 'unreachable' ? (
          <NoServer />
        ) : (
          !refusal && <Note role="status">{t('Connecting…')}</Note>
        )}
      </Column>
    </Page>
  );
}
