import { useEffect, useState, type FormEvent, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { t } from '../../../languages/current.js';
import type { PlayerReply } from '../../../live/playerRequests.js';
import { Button, Note } from '../../../ui/controls.js';
import { Column, Field, LinkButton } from '../../controls/controls.js';
import { routeFor } from '../../../live/routeFor.js';
import { post } from '../../server/post.js';
import { RefusalNote } from '../../server/RefusalNote.js';
import { DeadEnd } from '../../shell/DeadEnd.js';
import { placeOnIos } from '../../shell/homeScreen.js';
import { Page } from '../../shell/Page.js';
import { linkDevice } from './devices.js';
import { deviceTitle } from './deviceTitle.js';
import { useCopyStatus } from './syncing.js';

/** Links this device to another's logbook, by that one's link or its short code. Nothing happens until it is confirmed. */
export default function LinkScreen({ params }: { params: { code?: string } }): ReactElement {
  const [, navigate] = useLocation();
  const { stage } = useCopyStatus();
  const [then] = useState<string>(history.state?.then ?? '/logbook');
  const [asked, setAsked] = useState(params.code && { code: params.code });
  const [{ owner, refusal }, setReply] = useState<PlayerReply>({});
  const [isLinking, setLinking] = useState(false);
  const [isLinked, setLinked] = useState(false);
  useEffect(() => void (asked && post({ type: 'look-at-link', ...asked }).then(setReply)), [asked]);

  function look(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get('code'));
    setAsked({ code: routeFor(typed)?.split('/')[2] ?? typed });
  }

  async function link(code: string): Promise<void> {
    if (isLinking) return;
    setLinking(true);
    const why = await linkDevice(code);
    setLinking(false);
    if (why) setReply({ owner: why.code === 'no-such-link' ? undefined : owner, refusal: why });
    else setLinked(true);
  }

  // The key makes it a new page, which takes the focus.
  if (isLinked)
    return (
      <Page key="linked" title={t('This device is now linked')} headed>
        <Column>
          <h1>{t('This device is now linked')}</h1>
          <p role="alert">{t('Both devices share one logbook.')}</p>
          <Button $primary onClick={() => navigate(then, { replace: true })}>
            {t('Continue')}
          </Button>
        </Column>
      </Page>
    );
  if (stage === 'static')
    return (
      <DeadEnd title={t('Linking needs the server')}>
        {t(
          'This site is served without one. Move your games by Export and Import, in the Logbook. // one: a server',
        )}
      </DeadEnd>
    );
  return (
    <Page title={t('Link this device')} headed>
      {asked && owner ? (
        <Column>
          <h1>
            {owner.isMe
              ? t('This device is linked already')
              : owner.name
                ? t('Join {name}’s logbook?', { name: owner.name })
                : t('Join this logbook?')}
          </h1>
          {owner.isMe ? (
            <p>
              {placeOnIos() === 'home-screen'
                ? t(
                    'Safari and the Home Screen app count as one device, with one logbook. They need no linking.',
                  )
                : t('Open the link on your other device.')}
            </p>
          ) : (
            <>
              <p>
                {t(
                  'It was offered from {device}. The games on both devices will be merged, and each can then play and read all that is the other’s. Go on only if both are yours.',
                  { device: deviceTitle(owner.device) },
                )}
              </p>
              {owner.isPlayingMe && (
                <p>{t('Your game against each other will end, since both sides will be you.')}</p>
              )}
              <RefusalNote refusal={refusal} />
              <Button $primary aria-disabled={isLinking} onClick={() => link(asked.code)}>
                {t('Link this device')}
              </Button>
              <Note role="status">{isLinking && t('Fetching your games…')}</Note>
            </>
          )}
          <LinkButton href="/logbook" $quiet>
            {owner.isMe ? t('Open the Logbook') : t('Cancel')}
          </LinkButton>
        </Column>
      ) : (
        <Column as="form" onSubmit={look}>
          <h1>{t('Link this device')}</h1>
          <p>
            {t(
              'On the device that has your games, open the Logbook and press Devices and storage, then Add a device. Type the code that it shows.',
            )}
          </p>
          <Field>
            {t('Code // a few letters to type')}
            <input
              name="code"
              dir="ltr"
              required
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
              maxLength={200}
            />
          </Field>
          <RefusalNote refusal={refusal} />
          <Button $primary type="submit">
            {t('Continue')}
          </Button>
        </Column>
      )}
    </Page>
  );
}
