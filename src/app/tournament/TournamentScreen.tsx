import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { t } from '../../languages/current.js';
import type { ConnectionStatus } from '../../live/Connection.js';
import type { Refusal } from '../../live/replies.js';
import type { Act } from '../../live/tournaments/requests.js';
import { Note } from '../../ui/controls.js';
import { Column, LinkButton } from '../controls/controls.js';
import { NoServer } from '../online/NoServer.js';
import { useConnection } from '../online/useConnection.js';
import { NO_ANSWER } from '../server/post.js';
import { RefusalNote } from '../server/RefusalNote.js';
import { Page } from '../shell/Page.js';
import { dismissReminderOf } from '../shell/reminder.js';
import { BigScreen } from './bigScreen/BigScreen.js';
import { EntryForm } from './EntryForm.js';
import { NewTournament } from './NewTournament.js';
import { Results } from './Results.js';
import { Room } from './Room.js';
import { awaitGame, stopAwaitingGame, tournamentWith } from './tournaments.js';

type UnopenedProps = { connection: ConnectionStatus; refusal?: Refusal; children?: ReactElement | false };

function Unopened({ connection, refusal, children }: UnopenedProps): ReactElement {
  return (
    <Page title={t('Tournament')}>
      <Column>
        <RefusalNote refusal={refusal} />
        {children}
        {refusal && <LinkButton href="/live">{t('Try a code')}</LinkButton>}
        {connection === 'unreachable' && <NoServer title={t('A tournament needs the server')} />}
        {connection !== 'unreachable' && !refusal && <Note role="status">{t('Connecting…')}</Note>}
      </Column>
    </Page>
  );
}

/** Changes six letters for the link that they stand for. */
function ByCode({ code }: { code: string }): ReactElement {
  const [connection, status] = useConnection();
  const [, navigate] = useLocation();
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => {
    if (status !== 'connected') return;
    void connection
      .ask({ type: 'tournament', act: 'find', code })
      .then((reply) =>
        reply?.code ? navigate(`/tournament/${reply.code}`, { replace: true }) : setRefusal(reply?.refusal),
      );
  }, [connection, status, code, navigate]);
  return <Unopened connection={status} refusal={refusal} />;
}

function ByLink({ id, isBig }: { id: string; isBig: boolean }): ReactElement {
  const tournament = tournamentWith(id);
  const { view, role, ...status } = useSyncExternalStore(tournament.subscribe, tournament.getStatus);
  const isEntrant = role?.entrant !== undefined && view?.stage !== 'over';
  useEffect(() => {
    if (isBig) stopAwaitingGame();
    else if (isEntrant) awaitGame(id);
  }, [id, isBig, isEntrant]);
  // Whoever has seen the results needs no more word of them.
  const isOver = view?.stage === 'over';
  useEffect(() => (isOver ? () => dismissReminderOf(`/tournament/${id}`) : undefined), [id, isOver]);

  async function act(what: Act): Promise<Refusal | undefined> {
    const reply = await tournament.ask({ type: 'tournament', id, ...what });
    return reply ? reply.refusal : NO_ANSWER;
  }

  // With no room left to watch, there may still be room to play.
  if (!view || !role || status.refusal?.code === 'no-such-game')
    return <Unopened {...status}>{status.refusal?.code === 'full' && <EntryForm act={act} />}</Unopened>;
  const seen = { id, view, role, act, ...status };
  // The results stay on the projector, where they must show only what a spectator may see.
  if (view.stage === 'over') return <Results {...seen} role={isBig ? { isHost: false } : role} />;
  return isBig ? <BigScreen {...seen} /> : <Room {...seen} />;
}

/** With no id, the way to hold a tournament. With one, that tournament, or with `screen` its big screen. */
export default function TournamentScreen({
  params,
}: {
  params: { id?: string; screen?: string };
}): ReactElement {
  // Mail and chat can change a link's case, or join punctuation to its end.
  const id = params.id?.toLowerCase().replace(/\W+$/, '');
  if (!id) return <NewTournament />;
  return /^[a-z]{6}$/.test(id) ? <ByCode code={id} /> : <ByLink id={id} isBig={params.screen === 'screen'} />;
}
