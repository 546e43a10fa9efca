import { useState, type ReactElement } from 'react';
import { nameOfRules } from '../../domain/rules/ruleSets.js';
import { t } from '../../languages/current.js';
import { COMPUTERS, type Computer } from '../../live/fields.js';
import type { Refusal } from '../../live/replies.js';
import type { Act } from '../../live/tournaments/requests.js';
import { Button, Card, Note, Row } from '../../ui/controls.js';
import { Choices } from '../controls/Choices.js';
import { Dialog } from '../controls/Dialog.js';
import { OPPONENTS } from '../games/characters/cast.js';
import { RefusalNote } from '../server/RefusalNote.js';
import type { Seen } from './seen.js';

type AddDialogProps = Pick<Seen, 'act'> & { standsIn: boolean; onClose(): void };

function AddDialog({ act, standsIn, onClose }: AddDialogProps): ReactElement {
  const [computer, setComputer] = useState<Computer>('lieutenant');
  const [refusal, setRefusal] = useState<Refusal>();
  const [isSending, setSending] = useState(false);
  async function add(): Promise<void> {
    if (isSending) return;
    setSending(true);
    // The mark begins the name, so that it shows wherever the name goes, even where that is cut short.
    const name = t('Computer {rank} // a name of 24 characters at most', {
      rank: t(OPPONENTS[computer].rank),
    }).replace(/\p{Bidi_Control}/gu, '');
    const reason = await act({ act: 'add-computer', computer, name, standsIn });
    setSending(false);
    if (reason) setRefusal(reason);
    else onClose();
  }
  return (
    <Dialog title={t('Add a computer')} onClose={onClose}>
      <Choices<Computer>
        legend={t('Opponent')}
        least={150}
        options={COMPUTERS.map((value) => ({
          value,
          label: t(OPPONENTS[value].rank),
          note: value === 'admiral' ? t('Plays the odds') : t(OPPONENTS[value].manner),
        }))}
        value={computer}
        onChange={setComputer}
      />
      <Note>
        {standsIn && <>{t('It plays only whoever would have a bye.')} </>}
        {t('A win against a computer is a point. Computers take no place in the table or on the podium.')}
      </Note>
      <RefusalNote refusal={refusal} />
      <Button $primary onClick={add}>
        {t('Add a computer')}
      </Button>
    </Dialog>
  );
}

/** The host's buttons for computer entrants. When a round would have a bye, it offers a computer in its place. */
export function ComputerTools({ view, act }: Seen): ReactElement | null {
  const [adding, setAdding] = useState<{ standsIn: boolean }>();
  const [refusal, setRefusal] = useState<Refusal>();
  if (!nameOfRules(view.rules)) return null;
  const run = (what: Act): void => void act(what).then(setRefusal);
  const present = view.standings.filter(({ attendance }) => attendance === 'in');
  const hasRoundsLeft = view.form.kind === 'rounds' && view.round < view.lastRound;
  const isByeDue = hasRoundsLeft && present.length % 2 === 1 && !present.some(({ standsIn }) => standsIn);
  return (
    <Card>
      {isByeDue && <p>{t('With an odd number of players, someone has a bye in each round.')}</p>}
      <Row>
        {isByeDue && (
          <Button aria-haspopup="dialog" onClick={() => setAdding({ standsIn: true })}>
            {t('Let a computer play them')}
          </Button>
        )}
        <Button aria-haspopup="dialog" onClick={() => setAdding({ standsIn: false })}>
          {t('Add a computer')}
        </Button>
        {present
          .filter(({ computer }) => computer)
          .map(({ entrant, name }) => (
            <Button key={entrant} $quiet onClick={() => run({ act: 'remove-computer', position: entrant })}>
              {t('Remove {name}', { name })}
            </Button>
          ))}
      </Row>
      <RefusalNote refusal={refusal} />
      {adding && <AddDialog {...adding} act={act} onClose={() => setAdding(undefined)} />}
    </Card>
  );
}
