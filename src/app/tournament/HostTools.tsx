import { useState, type ReactElement } from 'react';
import { list } from '../../domain/support/phrase.js';
import { sentences, t } from '../../languages/current.js';
import { isBotName } from '../../live/botNames.js';
import type { Refusal } from '../../live/replies.js';
import type { Act } from '../../live/tournaments/requests.js';
import type { TypedName } from '../../live/tournaments/view.js';
import { Button, Caption, Card, Note, Row, Stack } from '../../ui/controls.js';
import { LinkButton } from '../controls/controls.js';
import { Confirm, Dialog } from '../controls/Dialog.js';
import { LinkToSend } from '../games/links/LinkToSend.js';
import { nameToEdit, storedName } from '../games/names.js';
import { NameField } from '../games/setup/NameField.js';
import { RefusalNote } from '../server/RefusalNote.js';
import { BotTools } from './BotTools.js';
import { HostNames, useTypedNames, waitingIn, type Named } from './HostNames.js';
import { inHalves, type Seen } from './seen.js';

/** What the host hands out, and the buttons that run the tournament. */
export function HostTools({ names, ...seen }: Seen & { names: readonly TypedName[] }): ReactElement {
  const { id, view, act } = seen;
  const waiting = names.filter(({ isRemoved }) => !isRemoved).map(({ name }) => name);
  const [refusal, setRefusal] = useState<Refusal>();
  const [isEnding, setEnding] = useState(false);
  const run = (what: Act): void => void act(what).then(setRefusal);
  return (
    <Card>
      <Row>
        {view.stage === 'waiting' && (
          <Button $primary onClick={() => run({ act: 'start', shows: waitingIn(names) })}>
            {t('Start')}
          </Button>
        )}
        <LinkButton href={`/tournament/${id}/screen`}>{t('Big screen')}</LinkButton>
        <Button onClick={() => run({ act: 'doors', isOpen: !view.isOpen })}>
          {view.isOpen
            ? t('Close the doors // let no more players join')
            : t('Open the doors // let players join')}
        </Button>
        <Button aria-haspopup="dialog" onClick={() => setEnding(true)}>
          {t('End now')}
        </Button>
      </Row>
      <RefusalNote refusal={refusal} />
      {view.stage === 'waiting' && waiting.length > 0 && (
        <p style={{ overflowWrap: 'anywhere' }}>
          {t('Start shows these names to everyone: {names}', { names: list('commas', waiting) })}
        </p>
      )}
      <p>
        <Caption>{t('Code // a few letters to type')}</Caption>{' '}
        <b
          translate="no"
          style={{ display: 'block', font: '600 36px/1.1 var(--serif)', letterSpacing: '0.08em' }}
        >
          <bdi>{inHalves(view.code)}</bdi>
        </b>
      </p>
      <LinkToSend label={t('Tournament link')} route={`/tournament/${id}`}>
        {view.isOpen
          ? t('Players open the link, or type the code under “Online”.')
          : t('The doors are closed: others can watch, but not join.')}
      </LinkToSend>
      <Note>{t('To run it from another device as well, add that device in your Logbook.')}</Note>
      <BotTools {...seen} />
      {isEnding && (
        <Confirm
          title={t('End the tournament?')}
          action={t('End now')}
          onConfirm={() => run({ act: 'end' })}
          onClose={() => setEnding(false)}
        >
          {t('The table becomes final. Games under way are stopped, and do not count.')}
        </Confirm>
      )}
    </Card>
  );
}

/** What is left of the host's tools on the page of results: every name, to be shown or changed. */
export function NamesAfterEnd(seen: Seen): ReactElement {
  const names = useTypedNames(seen);
  const [chosen, setChosen] = useState<Named>();
  return (
    <>
      <HostNames {...seen} names={names} onEdit={setChosen} />
      {chosen && <EntrantDialog line={chosen} act={seen.act} onClose={() => setChosen(undefined)} />}
    </>
  );
}

type EntrantDialogProps = Pick<Seen, 'act'> & { line: Named; onClose(): void };

/** Renames an entrant or, after asking, removes them. */
export function EntrantDialog({ line, act, onClose }: EntrantDialogProps): ReactElement {
  const { entrant } = line;
  const [name, setName] = useState(() => nameToEdit(line));
  const [isRemoving, setRemoving] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const run = (what: Act): void => void act(what).then((reason) => (reason ? setRefusal(reason) : onClose()));
  if (isRemoving)
    return (
      <Dialog
        key="remove"
        title={t('Remove {name}? // from a tournament', { name: line.name })}
        onClose={onClose}
        closeLabel={null}
      >
        <p>
          {t(
            'They leave the table, and lose any game that they are in. You can put them back, but that game stays lost.',
          )}
        </p>
        <p>
          {t(
            'They could join again from another browser, unless you close the doors. Their name would wait for you to show it.',
          )}
        </p>
        <RefusalNote refusal={refusal} />
        <Row>
          <Button onClick={onClose}>{t('Cancel')}</Button>
          <Button $primary onClick={() => run({ act: 'remove', entrant })}>
            {t('Remove')}
          </Button>
        </Row>
      </Dialog>
    );
  return (
    <Dialog title={t('Rename or remove')} onClose={onClose}>
      <Stack as="form" onSubmit={(event) => (event.preventDefault(), run({ act: 'rename', entrant, name }))}>
        <NameField label={t('Name')} value={name} onChange={setName} />
        <Note>
          {sentences(
            t('Everyone sees this name at once, in past games too.'),
            isBotName(storedName(line)) && t('The word “Bot” stays in front of it. // it: the name'),
          )}
        </Note>
        <Button $primary type="submit">
          {t('Rename')}
        </Button>
      </Stack>
      <RefusalNote refusal={refusal} />
      <Button aria-haspopup="dialog" onClick={() => (setRefusal(undefined), setRemoving(true))}>
        {t('Remove')}
      </Button>
    </Dialog>
  );
}
