import { useState, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { Alarm, Button, Card, Note } from '../../ui/controls.js';
import { Column } from '../controls/controls.js';
import type { Names } from '../games/game.js';
import { NameField } from '../games/setup/NameField.js';
import { RulesPicker } from '../games/setup/RulesPicker.js';
import { useLayout } from '../games/setup/useLayout.js';
import { WaysToPlay } from '../games/setup/WaysToPlay.js';
import { Page } from '../shell/Page.js';

/** Asks for two names and the rules. */
export function PassForm(props: { names: Names; onBegin(names: Names): void }): ReactElement {
  const [typed, setTyped] = useState(props.names);
  const [areNamesAlike, setNamesAlike] = useState(false);
  const choice = useLayout('pass');
  const unnamed = [t('Player 1'), t('Player 2')] as const;
  function begin(): void {
    const names = [typed[0].trim() || unnamed[0], typed[1].trim() || unnamed[1]] as const;
    if (names[0].toLowerCase() === names[1].toLowerCase()) setNamesAlike(true);
    else props.onBegin(names);
  }
  return (
    <Page title={t('Two on this device')}>
      <Column>
        <WaysToPlay />
        <Card as="form" id="names" onSubmit={(event) => (event.preventDefault(), begin())}>
          <NameField
            label={t('First player')}
            placeholder={unnamed[0]}
            value={typed[0]}
            onChange={(name) => setTyped([name, typed[1]])}
          />
          <NameField
            label={t('Second player')}
            placeholder={unnamed[1]}
            value={typed[1]}
            onChange={(name) => setTyped([typed[0], name])}
          />
          <Note>
            {t(
              'Each hides a fleet while the other looks away. After that no ship shows, and you can sit side by side.',
            )}
          </Note>
        </Card>
        <RulesPicker choice={choice} />
        {areNamesAlike && <Alarm role="alert">{t('Choose two different names.')}</Alarm>}
        <Button $primary type="submit" form="names">
          {t('Start')}
        </Button>
      </Column>
    </Page>
  );
}
