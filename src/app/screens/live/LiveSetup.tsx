import { defineRules } from 'battleships';
import { useState, type ReactElement } from 'react';
import { SetupAction, SetupChoices, SetupLayout, SetupTop } from '../../features/setup/SetupLayout.js';
import { YourFleet } from '../../features/setup/YourFleet.js';
import { useLayout } from '../../play/useLayout.js';
import { Page } from '../../shell/Page.js';
import { Button, Card, Column, Note, Row } from '../../ui/controls.js';
import { Progress } from '../../ui/Progress.js';
import { LiveTalk, type Table } from './LiveTalk.js';
import { SayButton } from './SayButton.js';
import { describeTerms } from './terms.js';

/** Both sides arrange their fleets, each in its own browser. */
export function LiveSetup({ onCallOff, ...table }: Table & { onCallOff(): void }): ReactElement {
  const { seat, state, enemy } = table;
  const layout = useLayout('live', defineRules(state.rules));
  const [isSent, setSent] = useState(false);
  const isReady = state.me.isReady || (isSent && !table.status.refusal);

  function ready(): void {
    seat.ready(layout.board.ownerView().ships);
    setSent(true);
    layout.shuffle(); // so that the next game does not open on a fleet that has been seen
  }
  const others = (
    <Row>
      <SayButton onSay={(phrase) => seat.say(phrase)} />
      <Button onClick={onCallOff}>Call it off</Button>
    </Row>
  );

  if (isReady)
    return (
      <Page title="Waiting" inBattle>
        <LiveTalk {...table} />
        <Column>
          <Card>
            <h2>Your fleet is ready</h2>
            <p role="status">{enemy.name} is still arranging.</p>
            <Progress label={`Waiting for ${enemy.name}`} />
            {others}
          </Card>
        </Column>
      </Page>
    );
  return (
    <Page title="Place your fleet" inBattle>
      <SetupLayout>
        <SetupTop>
          <LiveTalk {...table} />
        </SetupTop>
        <YourFleet layout={layout} />
        <SetupChoices>
          <Note>
            {describeTerms(state)}{' '}
            {state.round === 0 ? 'Who begins is drawn by lot.' : 'Whoever went second last time begins.'}{' '}
            {enemy.isReady && <b>{enemy.name} is ready.</b>}
          </Note>
          {others}
        </SetupChoices>
        <SetupAction>
          <Button $primary onClick={ready}>
            Ready
          </Button>
        </SetupAction>
      </SetupLayout>
    </Page>
  );
}
