import { useState, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import type { Refusal } from '../../live/replies.js';
import { Field } from '../controls/controls.js';
import { Switch } from '../controls/Switch.js';
import { addressOf } from '../games/links/Copy.js';
import { RefusalNote } from '../server/RefusalNote.js';
import type { Seen } from './seen.js';

/**
 * The command that enters a bot in the tournament with this id, or these six letters.
 * Without `--no`, npx would fetch someone else's package of this name wherever ours is not installed.
 */
export const botCommand = (idOrCode: string): string =>
  `npx --no -- battleships bot join "${addressOf(`/tournament/${idOrCode}`)}" mine.py`;

/** That command, to be copied. */
export function BotCommand({ id }: Pick<Seen, 'id'>): ReactElement {
  return (
    <Field>
      {t('A bot’s author runs this, with the name of their own file')}
      <textarea
        readOnly
        dir="ltr"
        rows={3}
        value={botCommand(id)}
        onFocus={(event) => event.target.select()}
      />
    </Field>
  );
}

/** The host's switch for entrants' own programs, and the command that enters one. */
export function BotTools({ id, view, act }: Seen): ReactElement {
  const [refusal, setRefusal] = useState<Refusal>();
  return (
    <>
      <Switch
        label={t('Let bots enter // programs that pupils have written')}
        checked={!!view.allowsBots}
        onChange={(areAllowed) => void act({ act: 'bots', areAllowed }).then(setRefusal)}
      />
      <RefusalNote refusal={refusal} />
      {view.allowsBots && <BotCommand id={id} />}
    </>
  );
}
