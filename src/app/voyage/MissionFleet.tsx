import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import { Note } from '../../ui/controls.js';
import { describeRules } from '../../ui/words.js';
import { COMPACT } from '../controls/media.js';
import { retireLayout } from '../games/setup/layouts.js';
import { SetupAction, SetupChoices, SetupLayout } from '../games/setup/SetupLayout.js';
import { useLayout } from '../games/setup/useLayout.js';
import { YourFleet } from '../games/setup/YourFleet.js';
import { Page } from '../shell/Page.js';
import type { BattleMission } from './mission.js';
import { SetSail } from './SetSail.js';
import { beginMissionBattle } from './tries.js';

/** On a phone it leaves room for the mission's words above Start. */
const Layout = styled(SetupLayout)`
  @media ${COMPACT} {
    && {
      --rest: 310px;
    }

    h1 {
      font-size: 20px;
    }

    ${SetupChoices} p {
      font-size: 14px;
      line-height: 1.25;
    }
  }
`;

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
      <Layout>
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
      </Layout>
    </Page>
  );
}
