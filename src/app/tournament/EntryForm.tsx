import { useState, type FormEvent, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import type { Refusal } from '../../live/replies.js';
import { Button, Card, Note } from '../../ui/controls.js';
import { NameField } from '../games/setup/NameField.js';
import { personOf } from '../online/seats/liveGames.js';
import { RefusalNote } from '../server/RefusalNote.js';
import { changeSettings, useSettings } from '../storage/settings.js';
import type { Seen } from './seen.js';

/** A name, and the player is in. */
export function EntryForm({ act, isHost }: Pick<Seen, 'act'> & { isHost?: boolean }): ReactElement {
  const settings = useSettings();
  const [refusal, setRefusal] = useState<Refusal>();
  async function enter(event: FormEvent): Promise<void> {
    event.preventDefault();
    setRefusal(await act({ act: 'enter', person: personOf(settings) }));
  }
  return (
    <Card as="form" onSubmit={enter}>
      {isHost && <h2>{t('Play in it yourself // it: the tournament')}</h2>}
      <NameField label={t('Your name')} value={settings.name} onChange={(name) => changeSettings({ name })} />
      {!isHost && (
        <Note>{t('The host sees your name. Others see a made-up one until the host shows yours.')}</Note>
      )}
      <RefusalNote refusal={refusal} />
      <Button $primary={!isHost} type="submit">
        {t('Join // a game or a tournament')}
      </Button>
    </Card>
  );
}
