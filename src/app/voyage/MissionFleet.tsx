import type { ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { Note } from '../../ui/controls.js';
import { describeRules } from '../../ui/words.js';
import { retireLayout } from '../games/setup/layouts.js';
import { SetupAction, SetupChoices, SetupLayout } from '../games/setup/SetupLayout.js';
import { useLayout } from '../games/setup/useLayout.js';
import { YourFleet } from '../games/setup/YourFleet.js';
import { Page } from '../shell/Page.js';
import type { BattleMission } from './mission.js';
import { SetSail } from './SetSail.js';
import { beginMissionBattle } from './tries.js';

/** The player arranges their fleet for a mission's battle. */
export function MissionFleet({ mission }: { mission: BattleMission }): ReactElement {
  const layout = useLayout('voyage', mission.rules);
  async function begin(): Promise<string> {
    const fleet = layout.board.ownerView();
    const route = await beginMissionBattle(mission, fleet);
    retireLayout('voyage', fleet);
    return route;
  }
  return (
    <Page title={t('Place your fleet')} headed>
      <SetupLayout>
        <YourFleet layout={layout} />
        <SetupChoices>
          <h1>{t(mission.title)}</h1>
          <p>{t(mission.news)}</p>
          <Note>{describeRules(mission.rules)}</Note>
        </SetupChoices>
        <SetupAction>
          <SetSail primary replace begin={begin}>
            {t('Start')}
          </SetSail>
        </SetupAction>
      </SetupLayout>
    </Page>
  );
}
