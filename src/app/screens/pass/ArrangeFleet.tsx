import { useState, type ReactElement } from 'react';
import { sentences, t } from '../../../languages/current.js';
import { SetupAction, SetupChoices, SetupLayout } from '../../features/setup/SetupLayout.js';
import { YourFleet } from '../../features/setup/YourFleet.js';
import { describeRules } from '../../../widgets/words.js';
import { passRules } from '../../play/openPass.js';
import { useLayout } from '../../play/useLayout.js';
import { Page } from '../../shell/Page.js';
import { Button, Note } from '../../../widgets/controls.js';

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
