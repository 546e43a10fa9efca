import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { LiveState } from '../../../live/internal.js';
import { addressOf, copyText, ShareButton } from '../../features/sharing/Copy.js';
import { QrCode } from '../../features/sharing/QrCode.js';
import { nameOfRival } from '../../play/liveGames.js';
import { Page } from '../../shell/Page.js';
import { Alarm, Button, Card, Column, Field, Note, Row, Stack } from '../../ui/controls.js';
import { CallOffButton } from './CallOffButton.js';
import { describeTerms } from './terms.js';

const ONLY_THIS_MACHINE = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

type InvitingProps = { code: string; state: LiveState; onCallOff(): void; children: ReactNode };

/** The link to send, while nobody has joined. */
export function Inviting({ code, state, onCallOff, children }: InvitingProps): ReactElement {
  const link = addressOf(`/live/${code}`);
  const [outcome, setOutcome] = useState('');
  const [invited] = useState(() => nameOfRival(state.invited));
  const field = useRef<HTMLInputElement>(null);
  async function copy(): Promise<void> {
    field.current!.select();
    setOutcome(await copyText(link));
  }
  return (
    <Page title="Invite a friend" headed inBattle>
      <Column>
        <h1>{invited ? `${invited} is invited` : 'Send this to a friend'}</h1>
        {invited && <p>It is among their games now. You can send them the link as well.</p>}
        <Field>
          Invitation link
          <input ref={field} readOnly value={link} onFocus={(event) => event.target.select()} />
        </Field>
        <Row style={{ flexWrap: 'nowrap', alignItems: 'start', gap: 14 }}>
          <QrCode text={link} label="The link as a QR code" />
          <Stack $gap={8}>
            <Row>
              <Button $primary onClick={copy}>
                Copy
              </Button>
              <ShareButton text={link} />
            </Row>
            <Note role="status">
              {outcome || 'Waiting for them to join. The link lasts a week, and is listed among your games.'}
            </Note>
          </Stack>
        </Row>
        {ONLY_THIS_MACHINE.test(location.hostname) && (
          <Card>
            <p>
              <Alarm>This link works only on this computer.</Alarm> For a friend on your network, start the
              game with <code>npm start -- --host 0.0.0.0</code> or{' '}
              <code>battleships serve --host 0.0.0.0</code>, and invite them from the address that it prints
              for a phone.
            </p>
          </Card>
        )}
        <Note>{describeTerms(state)}</Note>
        {children}
        <Row>
          <CallOffButton onCallOff={onCallOff}>The link will stop working.</CallOffButton>
        </Row>
      </Column>
    </Page>
  );
}
