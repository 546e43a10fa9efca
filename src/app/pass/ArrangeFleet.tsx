import { useState, type ReactElement } from 'react';
import { sentences, t } from '../../languages/current.js';
import { Button, Note } from '../../ui/controls.js';
import { describeRules } from '../../ui/words.js';
import { SetupAction, SetupChoices, SetupLayout } from '../games/setup/SetupLayout.js';
import { useLayout } from '../games/setup/useLayout.js';
import { YourFleet } from '../games/setup/YourFleet.js';
import { Page } from '../shell/Page.js';
import { passRules } from './openPass.js';

/** One of the two arranges a fleet. */
export function ArrangeFleet({
  name,
  side,
  onReady,
}: {
  name: string;
  side: 0 | 1;
  onReady(): void;
}): ReactElement {
  const [rules] = useState(passRules);
  const layout = useLayout(`pass-${side}`, rules);
  const title = t('{name}’s fleet', { name });
  return (
    <Page title={title} headed inBattle>
      <SetupLayout>
        <YourFleet layout={layout} />
        <SetupChoices>
          <h1>{title}</h1>
          <Note>{sentences(describeRules(rules), t('Your ships are hidden once you press Ready.'))}</Note>
        </SetupChoices>
        <SetupAction>
          <Button $primary onClick={onReady}>
            {t('Ready')}
          </Button>
        </SetupAction>
      </SetupLayout>
    </Page>
  );
}
