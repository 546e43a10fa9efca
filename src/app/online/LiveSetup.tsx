import { defineRules } from 'battleships';
import { useEffect, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { sentences, t } from '../../languages/current.js';
import { Button, Card, Note, Row } from '../../ui/controls.js';
import { Column, LinkButton } from '../controls/controls.js';
import { COMPACT } from '../controls/media.js';
import { Progress } from '../controls/Progress.js';
import { SetupAction, SetupChoices, SetupLayout, SetupTop } from '../games/setup/SetupLayout.js';
import { useLayout } from '../games/setup/useLayout.js';
import { YourFleet } from '../games/setup/YourFleet.js';
import { Page } from '../shell/Page.js';
import { stopAll } from '../support/stopAll.js';
import { CallOffButton } from './CallOffButton.js';
import { LiveTalk, type Table } from './LiveTalk.js';
import { SayButton } from './SayButton.js';
import { describeTerms } from './terms.js';
import { useTimeUp } from './useTimeLeft.js';
import { isBetweenFriends, WatchLink } from './WatchLink.js';

/** A ship that is dragged moves more often than the server takes messages. */
const SETTLED_MS = 200;

/** The terms take more height here than the choices do before other battles. */
const Layout = styled(SetupLayout)`
  && {
    --rest: 336px;
  }
`;

const Others = styled(Row)`
  @media ${COMPACT} {
    gap: 4px;

    & > :is(a, button) {
      flex: auto;
      min-height: 36px;
      padding-inline: 4px;
      font-size: 13px;
    }
  }
`;

function whoBegins({ tournament, round }: Table['state']): string {
  if (tournament) return t('When the time is up, your fleet sails as it stands.');
  return round === 0 ? t('Who begins is drawn by lot.') : t('Whoever went second last time begins.');
}

/** Both sides arrange their fleets, each in its own browser. */
export function LiveSetup(table: Table): ReactElement {
  const { seat, status, state, enemy } = table;
  const layout = useLayout('live', defineRules(state.rules));
  const isSending = status.unanswered.some(({ type }) => type === 'ready');
  const isEnemyLate = useTimeUp(status) && !enemy.isReady;
  // A friend may be given longer, but nobody should have to wait for a stranger.
  useEffect(() => {
    if (isEnemyLate && state.withAnyone) seat.claim();
  }, [isEnemyLate, seat, state.withAnyone, state.number]);

  const { board } = layout;
  const isShown = !!state.tournament && !state.me.isReady;
  useEffect(() => {
    if (!isShown) return;
    let timer: ReturnType<typeof setTimeout>;
    function show(): void {
      clearTimeout(timer);
      timer = setTimeout(() => seat.arrange(board.ownerView().ships), SETTLED_MS);
    }
    show();
    return stopAll(board.subscribe(show), () => clearTimeout(timer));
  }, [isShown, board, seat]);

  const others = (
    <Others>
      <SayButton to={enemy} onSay={(phrase) => seat.say(phrase)} />
      {isBetweenFriends(state) && <WatchLink seat={seat} />}
      {state.tournament ? (
        <LinkButton href={`/tournament/${state.tournament}`}>
          {t('Table // the standings of a tournament')}
        </LinkButton>
      ) : isEnemyLate ? (
        <Button $primary onClick={() => seat.claim()}>
          {t('End the game')}
        </Button>
      ) : (
        <CallOffButton onCallOff={() => seat.callOff()}>
          {t('{name} will be told, and the game will have no result.', { name: enemy.name })}
        </CallOffButton>
      )}
    </Others>
  );

  if (state.me.isReady || isSending)
    return (
      <Page title={t('Waiting')} inBattle>
        <LiveTalk {...table} />
        <Column>
          <Card>
            <h2>{state.me.isReady ? t('Your fleet is ready') : t('Sending your fleet')}</h2>
            {/* Sending is mostly over at once, and a lost connection is announced above. */}
            <p role="status" aria-live={state.me.isReady ? undefined : 'off'}>
              {state.me.isReady
                ? t('{name} is still arranging.', { name: enemy.name })
                : t('The server does not have it yet. // it: your fleet')}
            </p>
            <Progress
              label={
                state.me.isReady ? t('Waiting for {name}', { name: enemy.name }) : t('Waiting for the server')
              }
            />
            {others}
          </Card>
        </Column>
      </Page>
    );
  return (
    <Page title={t('Place your fleet')} inBattle>
      <Layout>
        <SetupTop>
          <LiveTalk {...table} isFirstMeeting={state.round === 0} />
        </SetupTop>
        <YourFleet layout={layout} />
        <SetupChoices>
          <Note>
            {sentences(describeTerms(state), whoBegins(state))}{' '}
            {enemy.isReady && <b>{t('{name} is ready.', { name: enemy.name })}</b>}
          </Note>
          {others}
        </SetupChoices>
        <SetupAction>
          <Button $primary onClick={() => seat.ready(layout.board.ownerView().ships)}>
            {t('Ready')}
          </Button>
        </SetupAction>
      </Layout>
    </Page>
  );
}
