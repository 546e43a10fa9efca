import type { Rules } from 'battleships';
import { useEffect, useState, type FormEvent, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { MAX_TITLE, TOURNAMENT_PACES, type Form, type Refusal, type Terms } from '../../../live/internal.js';
import { NoServer } from '../../features/live/NoServer.js';
import { RefusalNote } from '../../features/live/RefusalNote.js';
import { YourTournaments } from '../../features/live/YourTournaments.js';
import { RulesPicker } from '../../features/setup/RulesPicker.js';
import { useConnection } from '../../play/useConnection.js';
import { useLayout } from '../../play/useLayout.js';
import { NO_ANSWER } from '../../services/server/post.js';
import { Page } from '../../shell/Page.js';
import { Choices } from '../../ui/Choices.js';
import { Button, Column, Field, Note, Stack } from '../../ui/controls.js';

const FORMS = [
  { value: 'clock', label: 'Against the clock', note: 'A new game as soon as two are free' },
  { value: 'rounds', label: 'Rounds', note: 'Everyone at once, and no two twice' },
] as const;
const PACES = TOURNAMENT_PACES.map((pace) => ({ value: String(pace), label: `${pace} seconds` }));
const LENGTHS = { clock: { min: 10, max: 90 }, rounds: { min: 1, max: 15 } };

/** A guess: each side fires at half the grid, in a quarter of the time allowed, after 40 seconds to arrange. */
const minutesForGame = ({ rows, cols }: Rules, pace: number): number =>
  (40 + (rows * cols * Math.min(pace, 20)) / 4) / 60;

function Forecast({ form: { kind, length }, minutes }: { form: Form; minutes: number }): ReactElement {
  const games = kind === 'rounds' ? length : Math.ceil(length / minutes);
  // A round lasts as long as its slowest game, and against the clock the last games are finished.
  const inAll = Math.max(2, Math.ceil(kind === 'rounds' ? 1.4 * length * minutes : length + minutes));
  return (
    <>
      {games === 1 ? 'Each player gets about 1 game.' : `Each player gets about ${games} games.`}{' '}
      {`Allow ${inAll} minutes in all.`}
    </>
  );
}

/** The host's choices. As they stand, they fit a lesson of 45 minutes. */
export function NewTournament(): ReactElement {
  const [connection, status] = useConnection();
  const [, navigate] = useLocation();
  const choice = useLayout('tournament');
  const [title, setTitle] = useState('');
  const [pace, setPace] = useState<Terms['pace']>(15);
  const [kind, setKind] = useState<Form['kind']>('clock');
  const [lengths, setLengths] = useState({ clock: '30', rounds: '4' });
  const [refusal, setRefusal] = useState<Refusal>();
  const [isSending, setSending] = useState(false);
  // What has been typed stays on show through a hiccup.
  const [hasServer, setHasServer] = useState(false);
  useEffect(
    () => connection.subscribe(() => connection.getStatus() === 'connected' && setHasServer(true)),
    [connection],
  );
  const form = { kind, length: Number(lengths[kind]) };
  const isInRange = form.length >= LENGTHS[kind].min && form.length <= LENGTHS[kind].max;

  async function create(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    setSending(true);
    const terms = { title: title.trim() || 'The Regatta', rules: choice.rules, pace, form };
    const reply = await connection.ask({ type: 'tournament', act: 'create', ...terms });
    setSending(false);
    if (reply?.code) navigate(`/tournament/${reply.code}`);
    else setRefusal(reply?.refusal ?? NO_ANSWER);
  }

  return (
    <Page title="Hold a tournament" headed>
      <Column>
        <h1>Hold a tournament</h1>
        {status === 'unreachable' && <NoServer title="A tournament needs the server" />}
        {status === 'connecting' && <Note role="status">Connecting…</Note>}
        {hasServer && (
          <>
            <Stack as="form" id="terms" onSubmit={create}>
              <Field>
                Title
                <input
                  value={title}
                  placeholder="The Regatta"
                  maxLength={MAX_TITLE}
                  autoComplete="off"
                  onChange={(event) => setTitle(event.target.value)}
                />
              </Field>
              <Choices<Form['kind']>
                legend="Form"
                least={150}
                options={FORMS}
                value={kind}
                onChange={setKind}
              />
              <Field>
                {kind === 'clock' ? 'Minutes, from 10 to 90' : 'Number of rounds, from 1 to 15'}
                <input
                  type="number"
                  required
                  {...LENGTHS[kind]}
                  value={lengths[kind]}
                  onChange={(event) => setLengths({ ...lengths, [kind]: event.target.value })}
                />
              </Field>
              <Choices
                legend="Time for a turn"
                least={90}
                options={PACES}
                value={String(pace)}
                onChange={(value) => setPace(Number(value) as Terms['pace'])}
              />
            </Stack>
            <RulesPicker choice={choice} />
            <Note role="status">
              {isInRange && <Forecast form={form} minutes={minutesForGame(choice.rules, pace)} />}
            </Note>
            <RefusalNote refusal={refusal} />
            <Button $primary type="submit" form="terms">
              Create
            </Button>
            <YourTournaments connection={connection} withPast />
          </>
        )}
      </Column>
    </Page>
  );
}
