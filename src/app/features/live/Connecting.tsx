import type { ReactElement } from 'react';
import { t } from '../../../languages/current.js';
import type { ConnectionStatus } from '../../../live/Connection.js';
import type { Refusal } from '../../../live/replies.js';
import { Page } from '../../shell/Page.js';
import { Column } from '../../ui/controls.js';
import { Note } from '../../../widgets/controls.js';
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
