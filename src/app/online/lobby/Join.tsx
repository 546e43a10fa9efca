import { useEffect, useState, type FormEvent, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { phrase, type Phrase } from '../../../domain/support/phrase.js';
import { messageOf, sentences, t } from '../../../languages/current.js';
import type { SeatKey } from '../../../live/RemotePlayer.js';
import type { Refusal, Reply } from '../../../live/replies.js';
import { Button, Note, Row } from '../../../ui/controls.js';
import { Column, LinkButton } from '../../controls/controls.js';
import { Portrait } from '../../games/characters/Portrait.js';
import { NameField } from '../../games/setup/NameField.js';
import { isSeatLost, seats, writeSeat } from '../../server/liveSeats.js';
import { NO_ANSWER, post } from '../../server/post.js';
import { RefusalNote } from '../../server/RefusalNote.js';
import { requestSync } from '../../server/syncRequests.js';
import { DeadEnd } from '../../shell/DeadEnd.js';
import { Page } from '../../shell/Page.js';
import { changeSettings, useSettings } from '../../storage/settings.js';
import { NoServer } from '../NoServer.js';
import { personOf } from '../seats/liveGames.js';
import { characterFor, describeTerms } from '../terms.js';
import { useConnection } from '../useConnection.js';

const DEAD_ENDS: Partial<Record<Refusal['code'], Phrase>> = {
  'called-off': phrase('Called off'),
  'no-such-game': phrase('No such game'),
};

/** An invitation: who sent it, its terms, and the button that takes the seat. */
export function Join({ code, onJoined }: { code: string; onJoined(seat: SeatKey): void }): ReactElement {
  const [connection, status] = useConnection();
  const settings = useSettings();
  const [path, navigate] = useLocation();
  const [{ invitation, refusal }, setReply] = useState<Reply>({});
  useEffect(() => {
    if (status !== 'connected') return;
    // The reply has a code if the player has already joined this game, on another device.
    void connection
      .ask({ type: 'look', code })
      .then((reply) => (reply?.code ? onJoined({ code }) : reply && setReply(reply)));
  }, [connection, status, code, onJoined]);

  async function decline(blocks: boolean): Promise<void> {
    const reply = await post({ type: 'decline', code, blocks });
    if (reply.refusal) return setReply({ invitation, refusal: reply.refusal });
    writeSeat({ code, stage: 'gone' });
    requestSync();
    navigate('/live');
  }

  async function join(event: FormEvent): Promise<void> {
    event.preventDefault();
    const reply = await connection.ask({ type: 'join', code, person: personOf(settings) });
    if (reply?.code) onJoined({ code });
    else setReply({ invitation, refusal: reply?.refusal ?? NO_ANSWER });
  }

  if (refusal?.code === 'no-such-game' && seats.get(code)?.stage === 'expired')
    return (
      <DeadEnd
        title={t('This game has expired')}
        actions={<LinkButton href="/live">{t('Invite a friend')}</LinkButton>}
      >
        {t(
          'The server keeps an invitation for 7 days, and a game for 30 days after its last move. This one ended with no result.',
        )}
      </DeadEnd>
    );
  const toLinking = (): void => navigate('/link', { state: { then: path } });

  if (refusal?.code === 'full' && isSeatLost(code))
    return (
      <DeadEnd
        title={t('This device was unlinked')}
        actions={<Button onClick={toLinking}>{t('Link this device')}</Button>}
      >
        {t(
          'It was dropped, or the server’s copy was deleted, so it no longer has a seat in this game. Its logbook is still here.',
        )}
      </DeadEnd>
    );
  if (refusal?.code === 'full')
    return (
      <DeadEnd
        title={t('This game is full')}
        actions={
          <>
            <Button onClick={toLinking}>{t('It is my game')}</Button>
            <LinkButton href="/live">{t('Invite a friend')}</LinkButton>
          </>
        }
      >
        {sentences(
          messageOf(refusal),
          t(
            'If you are one of them, link this device to the one that you joined with, and play on from either. // them: the two players of a game',
          ),
        )}
      </DeadEnd>
    );
  if (refusal && DEAD_ENDS[refusal.code])
    return (
      <DeadEnd
        title={t(DEAD_ENDS[refusal.code]!)}
        actions={<LinkButton href="/live">{t('Invite a friend')}</LinkButton>}
      >
        {messageOf(refusal)}
      </DeadEnd>
    );
  return (
    <Page title={t('An invitation')} headed={!!invitation}>
      <Column as="form" onSubmit={join}>
        {invitation && (
          <>
            <Row style={{ flexWrap: 'nowrap', gap: 16 }}>
              <Portrait who={characterFor(invitation.from).face} size={72} />
              <h1 style={{ minWidth: 0 }}>{t('{name} invites you', { name: invitation.from.name })}</h1>
            </Row>
            <p>{describeTerms(invitation)}</p>
            <NameField
              label={t('Your name')}
              value={settings.name}
              onChange={(name) => changeSettings({ name })}
            />
            <Button $primary type="submit">
              {t('Join // a game or a tournament')}
            </Button>
            {invitation.isForMe && (
              <Row>
                <Button onClick={() => decline(false)}>{t('Decline')}</Button>
                <Button $quiet onClick={() => decline(true)}>
                  {t('Decline, and block their invitations')}
                </Button>
              </Row>
            )}
          </>
        )}
        <RefusalNote refusal={refusal} />
        {status === 'connecting' ? (
          <Note role="status">{t('Connecting…')}</Note>
        ) : (
          status !== 'connected' && <NoServer />
        )}
      </Column>
    </Page>
  );
}
