import type { ReactElement } from 'react';
import { t } from '../../languages/current.js';
import type { ConnectionStatus } from '../../live/Connection.js';
import type { Refusal } from '../../live/replies.js';
import { Note } from '../../ui/controls.js';
import { Column } from '../controls/controls.js';
import { RefusalNote } from '../server/RefusalNote.js';
import { Page } from '../shell/Page.js';
import { NoServer } from './NoServer.js';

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
