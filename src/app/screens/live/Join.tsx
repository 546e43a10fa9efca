import { useEffect, useState, type FormEvent, type ReactElement } from 'react';
import type { Refusal, Reply, SeatKey } from '../../../live/internal.js';
import { Portrait } from '../../features/characters/Portrait.js';
import { NameField } from '../../features/setup/NameField.js';
import { personOf } from '../../play/liveGames.js';
import { useConnection } from '../../play/useConnection.js';
import { newSecret, seats, writeSeat } from '../../services/storage/liveSeats.js';
import { changeSettings, useSettings } from '../../services/storage/settings.js';
import { DeadEnd } from '../../shell/DeadEnd.js';
import { Page } from '../../shell/Page.js';
import { Button, Column, LinkButton, Note, Row } from '../../ui/controls.js';
import { NoServer } from './NoServer.js';
import { NO_ANSWER, RefusalNote } from './RefusalNote.js';
import { characterFor, describeTerms } from './terms.js';

const DEAD_ENDS: Partial<Record<Refusal['code'], string>> = {
  full: 'This game is full',
  'called-off': 'Called off',
  'no-such-game': 'No such game',
};

/** An invitation: who sent it, its terms, and the button that takes the seat. */
export function Join({ code, onJoined }: { code: string; onJoined(seat: SeatKey): void }): ReactElement {
  const [connection, status] = useConnection();
  const settings = useSettings();
  const [{ invitation, refusal }, setReply] = useState<Reply>({});
  useEffect(() => {
    if (status === 'connected')
      void connection.ask({ type: 'look', code }).then((reply) => reply && setReply(reply));
  }, [connection, status, code]);

  async function join(event: FormEvent): Promise<void> {
    event.preventDefault();
    // Kept before it is sent, so that the seat is not lost with the answer.
    const seat = { code, secret: seats.get(code)?.secret ?? newSecret() };
    writeSeat({ ...seat, standing: 'gone' });
    const reply = await connection.ask({ type: 'join', ...seat, person: personOf(settings) });
    if (reply?.code) onJoined(seat);
    else setReply({ invitation, refusal: reply?.refusal ?? NO_ANSWER });
  }

  if (refusal?.code === 'no-such-game' && seats.get(code)?.standing === 'expired')
    return (
      <DeadEnd title="This game has expired" actions={<LinkButton href="/live">Invite a friend</LinkButton>}>
        The server keeps an invitation for 7 days, and a game for 30 days after its last move. This one ended
        with no result.
      </DeadEnd>
    );
  if (refusal && DEAD_ENDS[refusal.code])
    return (
      <DeadEnd
        title={DEAD_ENDS[refusal.code]!}
        actions={<LinkButton href="/live">Invite a friend</LinkButton>}
      >
        {refusal.message}
      </DeadEnd>
    );
  return (
    <Page title="An invitation" headed={!!invitation}>
      <Column as="form" onSubmit={join}>
        {invitation && (
          <>
            <Row style={{ flexWrap: 'nowrap', gap: 16 }}>
              <Portrait who={characterFor(invitation.from).face} size={72} />
              <h1 style={{ minWidth: 0 }}>{invitation.from.name} invites you</h1>
            </Row>
            <p>{describeTerms(invitation)}</p>
            <NameField
              label="Your name"
              value={settings.name}
              onChange={(name) => changeSettings({ name })}
            />
            <Button $primary type="submit">
              Join
            </Button>
          </>
        )}
        <RefusalNote refusal={refusal} />
        {status === 'connecting' ? (
          <Note role="status">Connecting…</Note>
        ) : (
          status !== 'connected' && <NoServer />
        )}
      </Column>
    </Page>
  );
}
