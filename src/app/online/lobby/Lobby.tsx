import {
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';
import { useLocation } from 'wouter';
import { t } from '../../../languages/current.js';
import type { Connection } from '../../../live/Connection.js';
import type { Refusal } from '../../../live/replies.js';
import { PACES, type Pace } from '../../../live/requests.js';
import { Button, Card, Note } from '../../../ui/controls.js';
import { rulesTitle } from '../../../ui/titles.js';
import { Choices } from '../../controls/Choices.js';
import { Column, Tile } from '../../controls/controls.js';
import { NameField } from '../../games/setup/NameField.js';
import { RulesPicker } from '../../games/setup/RulesPicker.js';
import { useLayout } from '../../games/setup/useLayout.js';
import { WaysToPlay } from '../../games/setup/WaysToPlay.js';
import { useClub } from '../../server/club.js';
import { writeSeat } from '../../server/liveSeats.js';
import { NO_ANSWER } from '../../server/post.js';
import { RefusalNote } from '../../server/RefusalNote.js';
import { requestSync } from '../../server/syncRequests.js';
import { Page } from '../../shell/Page.js';
import { changeSettings, useSettings } from '../../storage/settings.js';
import { NoServer } from '../NoServer.js';
import { personOf } from '../seats/liveGames.js';
import { OpenGames } from '../seats/OpenGames.js';
import { useConnection } from '../useConnection.js';
import { HaveACode } from './HaveACode.js';
import { queuePlace } from './queue.js';
import type { QueueSnapshot } from './QueuePlace.js';
import { Rivals } from './Rivals.js';
import { Seeking } from './Seeking.js';

const paceLabel = (pace: Pace): string =>
  pace ? t('{count, plural, one {# second} other {# seconds}}', { count: pace }) : t('No clock');

const OtherWays = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
  gap: 10px;

  & > * {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0;
    padding: 10px min(14px, 2.5vw);
    font-weight: 400;
  }

  b {
    display: block;
    font: 600 20px/1.3 var(--serif);
  }
`;

const refusalIn = (place: QueueSnapshot): Refusal | undefined =>
  place.stage === 'out' && typeof place.ended === 'object' ? place.ended : undefined;

/** `InLobby` is shown above the ways to begin a game, once the server is connected. */
export type LobbyProps = { InLobby: ComponentType<{ connection: Connection }> };

/** The player's games, and the ways to another: an invitation, a past opponent, or a wait for anyone. */
export function Lobby({ InLobby }: LobbyProps): ReactElement {
  const [connection, status] = useConnection();
  const [, navigate] = useLocation();
  const settings = useSettings();
  const choice = useLayout('invitation');
  // A game with a stranger that came to nothing leaves word of why, and the search begins again, once.
  const [whyAgain, setWhyAgain] = useState<string | undefined>(history.state?.whyAgain);
  useEffect(() => {
    if (history.state?.whyAgain) queuePlace.join();
    history.replaceState(null, '');
  }, []);
  const place = useSyncExternalStore(queuePlace.subscribe, queuePlace.getSnapshot);
  const { allowsStrangers } = useClub();
  const [isInviting, setInviting] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const person = personOf(settings);

  const [wantsTerms, setWantsTerms] = useState(!person.name);
  useEffect(requestSync, []);

  // Without a name everything is refused, so the focus goes to where one is typed.
  const form = useRef<HTMLFormElement>(null);
  const queueRefusal = refusalIn(place);
  useEffect(() => {
    if (!person.name && (refusal ?? queueRefusal)) form.current?.querySelector('input')?.focus();
  }, [person.name, refusal, queueRefusal]);
  // A refusal that was shown here must not follow the player to other screens.
  useEffect(() => () => void (refusalIn(queuePlace.getSnapshot()) && queuePlace.leave()), []);

  async function invite(to?: string): Promise<void> {
    if (isInviting) return;
    setInviting(true);
    const reply = await connection.ask({
      type: 'create',
      to,
      person,
      rules: choice.rules,
      pace: settings.livePace,
    });
    setInviting(false);
    if (!reply?.code) return setRefusal(reply?.refusal ?? NO_ANSWER);
    writeSeat({ code: reply.code, stage: 'inviting' });
    navigate(`/live/${reply.code}`);
  }

  function seek(): void {
    setRefusal(undefined);
    setWhyAgain(undefined);
    queuePlace.join();
  }

  function body(): ReactNode {
    if (place.stage !== 'out') return <Seeking place={place} whyAgain={whyAgain} onStop={queuePlace.leave} />;
    if (status === 'connecting') return <Note role="status">{t('Connecting…')}</Note>;
    if (status !== 'connected') return <NoServer />;
    return (
      <>
        <InLobby connection={connection} />
        {wantsTerms && (
          <>
            <Card as="form" ref={form} onSubmit={(event) => (event.preventDefault(), invite())}>
              <NameField
                label={t('Your name')}
                value={settings.name}
                onChange={(name) => changeSettings({ name })}
              />
              <Choices
                legend={t('Time for a turn // how long it may take')}
                least={90}
                options={PACES.map((pace) => ({ value: String(pace), label: paceLabel(pace) }))}
                value={String(settings.livePace)}
                onChange={(value) =>
                  changeSettings({ livePace: PACES.find((pace) => String(pace) === value) })
                }
              />
            </Card>
            <RulesPicker choice={choice} />
          </>
        )}
        <RefusalNote refusal={refusal} />
        <Button $primary onClick={() => invite()}>
          {t('Invite // verb')}
        </Button>
        {!wantsTerms && (
          <Note style={{ marginBlock: -6, textAlign: 'center' }}>
            {t('As {name} // playing under this name', { name: person.name })} · {rulesTitle(choice.rules)} ·{' '}
            {paceLabel(settings.livePace)} ·
            <Button
              $quiet
              style={{ padding: '0 6px', textDecoration: 'underline' }}
              onClick={() => setWantsTerms(true)}
            >
              {t('Change // verb: a button')}
            </Button>
          </Note>
        )}
        <HaveACode />
        {queueRefusal && <RefusalNote refusal={queueRefusal} />}
        <OtherWays>
          {allowsStrangers && (
            <Tile aria-label={t('Anyone // play a stranger')} aria-describedby="anyone" onClick={seek}>
              <b>{t('Anyone // play a stranger')}</b>
              <Note as="span" id="anyone">
                {t('Play the next person who is waiting: classic rules, 60 seconds a turn')}
              </Note>
            </Tile>
          )}
          <Tile
            aria-label={t('Tournament')}
            aria-describedby="tournament"
            onClick={() => navigate('/tournament')}
          >
            <b>{t('Tournament')}</b>
            <Note as="span" id="tournament">
              {t('For a class, an office or a party')}
            </Note>
          </Tile>
        </OtherWays>
        <Rivals onInvite={invite} />
      </>
    );
  }

  return (
    <Page title={t('Online // a tab: friends, strangers and tournaments')}>
      <Column>
        <WaysToPlay />
        {place.stage === 'out' && <OpenGames />}
        {body()}
        {place.stage !== 'out' && <OpenGames />}
      </Column>
    </Page>
  );
}
