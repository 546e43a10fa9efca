import { useState, type ReactElement } from 'react';
import { SetupAction, SetupChoices, SetupLayout } from '../../features/setup/SetupLayout.js';
import { YourFleet } from '../../features/setup/YourFleet.js';
import { describeRules } from '../../model/words.js';
import { passRules } from '../../play/openPass.js';
import { useLayout } from '../../play/useLayout.js';
import { Page } from '../../shell/Page.js';
import { Button, Note } from '../../ui/controls.js';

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
  return (
    <Page title={`${name}’s fleet`} headed inBattle>
      <SetupLayout>
        <YourFleet layout={layout} />
        <SetupChoices>
          <h1>{name}’s fleet</h1>
          <Note>{describeRules(rules)} Your ships are hidden once you press Ready.</Note>
        </SetupChoices>
        <SetupAction>
          <Button $primary onClick={onReady}>
            Ready
          </Button>
        </SetupAction>
      </SetupLayout>
    </Page>
  );
}
