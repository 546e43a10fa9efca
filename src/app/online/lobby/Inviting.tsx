import { useState, type ReactElement, type ReactNode } from 'react';
import { t } from '../../../languages/current.js';
import type { LiveState } from '../../../live/state.js';
import { Note, Row } from '../../../ui/controls.js';
import { Column } from '../../controls/controls.js';
import { LinkToSend } from '../../games/links/LinkToSend.js';
import { Page } from '../../shell/Page.js';
import { CallOffButton } from '../CallOffButton.js';
import { nameOfRival } from '../seats/liveGames.js';
import { describeTerms } from '../terms.js';

type InvitingProps = { code: string; state: LiveState; onCallOff(): void; children: ReactNode };

/** The link to send, while nobody has joined. */
export function Inviting({ code, state, onCallOff, children }: InvitingProps): ReactElement {
  const [invited] = useState(() => nameOfRival(state.invited));
  return (
    <Page title={t('Invite a friend')} headed inBattle>
      <Column>
        <h1>{invited ? t('{name} is invited', { name: invited }) : t('Send this to a friend')}</h1>
        {invited && <p>{t('It is among their games now. You can send them the link as well.')}</p>}
        <LinkToSend label={t('Invitation link')} route={`/live/${code}`}>
          {t('Waiting for them to join. The link lasts a week, and is listed among your games.')}
        </LinkToSend>
        <Note>{describeTerms(state)}</Note>
        {children}
        <Row>
          <CallOffButton onCallOff={onCallOff}>{t('The link will stop working.')}</CallOffButton>
        </Row>
      </Column>
    </Page>
  );
}
