import { useEffect, useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { PACES, type Refusal } from '../../../live/internal.js';
import OpenGames from '../../features/live/OpenGames.js';
import { NameField } from '../../features/setup/NameField.js';
import { RulesPicker } from '../../features/setup/RulesPicker.js';
import { WaysToPlay } from '../../features/setup/WaysToPlay.js';
import { personOf } from '../../play/liveGames.js';
import { useConnection } from '../../play/useConnection.js';
import { useLayout } from '../../play/useLayout.js';
import { newSecret, writeSeat } from '../../services/storage/liveSeats.js';
import { changeSettings, useSettings } from '../../services/storage/settings.js';
import { Page } from '../../shell/Page.js';
import { Choices } from '../../ui/Choices.js';
import { Button, Card, Column, Note, Row } from '../../ui/controls.js';
import { NoServer } from './NoServer.js';
import { NO_ANSWER, RefusalNote } from './RefusalNote.js';
import { Seeking } from './Seeking.js';

const PACE_OPTIONS = PACES.map((pace) => ({
  value: String(pace),
  label: pace ? `${pace} seconds` : 'No clock',
}));

/** A name, the rules and a pace, and then an invitation or a wait for anyone. */
export function Lobby(): ReactElement {
  const [connection, status] = useConnection();
  const [, navigate] = useLocation();
  const settings = useSettings();
  const choice = useLayout('invitation');
  // A game with a stranger that came to nothing leaves word of why, and the search begins again, once.
  const [whyAgain, setWhyAgain] = useState<string | undefined>(history.state?.whyAgain);
  useEffect(() => history.replaceState(null, ''), []);
  const [stage, setStage] = useState<'choosing' | 'inviting' | 'seeking'>(whyAgain ? 'seeking' : 'choosing');
  const [refusal, setRefusal] = useState<Refusal>();
  const person = personOf(settings);

  async function invite(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (stage !== 'choosing') return;
    setStage('inviting');
    const secret = newSecret();
    const reply = await connection.ask({
      type: 'create',
      secret,
      person,
      rules: choice.rules,
      pace: settings.livePace,
    });
    setStage('choosing');
    if (!reply?.code) return setRefusal(reply?.refusal ?? NO_ANSWER);
    writeSeat({ code: reply.code, secret, standing: 'inviting' });
    navigate(`/live/${reply.code}`);
  }

  function stopSeeking(reason?: Refusal): void {
    setRefusal(reason);
    setWhyAgain(undefined);
    setStage('choosing');
  }

  function body(): ReactNode {
    if (stage === 'seeking') return <Seeking whyAgain={whyAgain} onStop={stopSeeking} />;
    if (status === 'connecting') return <Note role="status">Connecting…</Note>;
    if (status !== 'connected') return <NoServer />;
    return (
      <>
        <Card as="form" id="invitation" onSubmit={invite}>
          <NameField label="Your name" value={settings.name} onChange={(name) => changeSettings({ name })} />
          <Choices
            legend="Time for a turn"
            least={90}
            options={PACE_OPTIONS}
            value={String(settings.livePace)}
            onChange={(value) => changeSettings({ livePace: PACES.find((pace) => String(pace) === value) })}
          />
        </Card>
        <RulesPicker choice={choice} />
        <RefusalNote refusal={refusal} />
        <Button $primary type="submit" form="invitation">
          Invite
        </Button>
        <Row>
          <Button onClick={() => setStage('seeking')}>Anyone</Button>
          <Note style={{ flex: 1 }}>Play whoever else is waiting: classic rules, 60 seconds a turn.</Note>
        </Row>
      </>
    );
  }

  return (
    <Page title="A friend online">
      <Column>
        <WaysToPlay />
        {body()}
        <OpenGames />
      </Column>
    </Page>
  );
}
