import type { Rules } from 'battleships';
import { useEffect, useState, type FormEvent, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { phrase } from '../../domain/support/phrase.js';
import { sentences, t } from '../../languages/current.js';
import { MAX_TITLE } from '../../live/fields.js';
import type { Refusal } from '../../live/replies.js';
import { TOURNAMENT_PACES, type Form, type Terms } from '../../live/tournaments/requests.js';
import { numberIn } from '../../text/numberIn.js';
import { Button, Note, Stack } from '../../ui/controls.js';
import { Choices } from '../controls/Choices.js';
import { Column, Field } from '../controls/controls.js';
import { NumberInput } from '../controls/NumberInput.js';
import { RulesPicker } from '../games/setup/RulesPicker.js';
import { useLayout } from '../games/setup/useLayout.js';
import { NoServer } from '../online/NoServer.js';
import { useConnection } from '../online/useConnection.js';
import { NO_ANSWER } from '../server/post.js';
import { RefusalNote } from '../server/RefusalNote.js';
import { Page } from '../shell/Page.js';
import { DEFAULT_TITLE, tournamentTitle } from './tournamentTitle.js';
import { YourTournaments } from './YourTournaments.js';

const FORMS = [
  { value: 'clock', label: phrase('Against the clock'), note: phrase('A new game as soon as two are free') },
  {
    value: 'rounds',
    label: phrase('Rounds // of a tournament'),
    note: phrase('Everyone at once, and no two twice'),
  },
] as const;
const LENGTHS = { clock: { min: 10, max: 90 }, rounds: { min: 1, max: 15 } };

/** A guess: each side fires at half the grid, in a quarter of the time allowed, after 40 seconds to arrange. */
const minutesForGame = ({ rows, cols }: Rules, pace: number): number =>
  (40 + (rows * cols * Math.min(pace, 20)) / 4) / 60;

function Forecast({ form: { kind, length }, minutes }: { form: Form; minutes: number }): string {
  const games = kind === 'rounds' ? length : Math.ceil(length / minutes);
  // A round lasts as long as its slowest game, and against the clock the last games are finished.
  const inAll = Math.max(2, Math.ceil(kind === 'rounds' ? 1.4 * length * minutes : length + minutes));
  return sentences(
    t('Each player gets about {count, plural, one {# game} other {# games}}.', { count: games }),
    t('Allow {count, plural, one {# minute} other {# minutes}} in all.', { count: inAll }),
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
  const form = { kind, length: numberIn(lengths[kind]) };
  const isInRange = form.length >= LENGTHS[kind].min && form.length <= LENGTHS[kind].max;

  async function create(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    setSending(true);
    const terms = { title: title.trim() || DEFAULT_TITLE, rules: choice.rules, pace, form };
    const reply = await connection.ask({ type: 'tournament', act: 'create', ...terms });
    setSending(false);
    if (reply?.code) navigate(`/tournament/${reply.code}`);
    else setRefusal(reply?.refusal ?? NO_ANSWER);
  }

  return (
    <Page title={t('Hold a tournament')} headed>
      <Column>
        <h1>{t('Hold a tournament')}</h1>
        {status === 'unreachable' && <NoServer title={t('A tournament needs the server')} />}
        {status === 'connecting' && <Note role="status">{t('Connecting…')}</Note>}
        {hasServer && (
          <>
            <Stack as="form" id="terms" onSubmit={create}>
              <Field>
                {t('Title // of a tournament')}
                <input
                  value={title}
                  dir={title ? 'auto' : undefined}
                  placeholder={tournamentTitle(DEFAULT_TITLE)}
                  maxLength={MAX_TITLE}
                  autoComplete="off"
                  onChange={(event) => setTitle(event.target.value)}
                />
              </Field>
              <Choices<Form['kind']>
                legend={t('Form // the format of a tournament')}
                least={150}
                options={FORMS.map(({ value, label, note }) => ({ value, label: t(label), note: t(note) }))}
                value={kind}
                onChange={setKind}
              />
              <Field>
                {kind === 'clock' ? t('Minutes, from 10 to 90') : t('Number of rounds, from 1 to 15')}
                <NumberInput
                  {...LENGTHS[kind]}
                  value={lengths[kind]}
                  onChange={(typed) => setLengths({ ...lengths, [kind]: typed })}
                />
              </Field>
              <Choices
                legend={t('Time for a turn // how long it may take')}
                least={110}
                options={TOURNAMENT_PACES.map((count) => ({
                  value: String(count),
                  label: t('{count, plural, one {# second} other {# seconds}}', { count }),
                }))}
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
              {t('Create')}
            </Button>
            <YourTournaments connection={connection} withPast />
          </>
        )}
      </Column>
    </Page>
  );
}
