import type { ReactElement } from 'react';
import { Hunt } from '../../features/hunt/Hunt.js';
import { FleetEditor } from '../../features/setup/FleetEditor.js';
import { RulesPicker } from '../../features/setup/RulesPicker.js';
import { SetupAction, SetupChoices, SetupLayout } from '../../features/setup/SetupLayout.js';
import { addressOf, Copy } from '../../features/sharing/Copy.js';
import { Opened } from '../../features/sharing/Opened.js';
import { rulesTitle } from '../../model/words.js';
import { challengeFrom } from '../../play/openHunt.js';
import { useLayout } from '../../play/useLayout.js';
import { forSharing } from '../../services/links/code.js';
import { encodeChallenge } from '../../services/links/gameLinks.js';
import { Page } from '../../shell/Page.js';
import { Note } from '../../ui/controls.js';

function MakeChallenge(): ReactElement {
  const layout = useLayout('challenge');
  function link(): string {
    const { rules, ships } = layout.board.ownerView();
    return addressOf(`/challenge/${forSharing('challenge', encodeChallenge({ rules, fleet: ships }))}`);
  }
  return (
    <Page title="Sink my fleet" headed>
      <SetupLayout>
        <div style={{ gridArea: 'talk' }}>
          <h1>Sink my fleet</h1>
          <Note>Hide your ships and send the link. Your friend can send back a replay of the hunt.</Note>
        </div>
        <FleetEditor layout={layout} />
        <SetupChoices>
          <RulesPicker choice={layout} />
        </SetupChoices>
        <SetupAction>
          <Copy
            primary
            label="Copy the link"
            title="Send this to a friend"
            note="The fleet is in the link, where the eye cannot read it"
            text={link}
          />
        </SetupAction>
      </SetupLayout>
    </Page>
  );
}

/** "Sink my fleet": with no code it makes a link, and with one it plays the fleet in it. */
export default function ChallengeScreen({ params: { code } }: { params: { code?: string } }): ReactElement {
  if (!code) return <MakeChallenge />;
  return (
    <Opened code={code} decode={challengeFrom}>
      {(game) => (
        <Hunt
          game={game}
          title="Sink my fleet"
          caption={`${rulesTitle(game.record.rules)} · from a friend`}
          note="The fewer shots the better, and par is the Admiral’s score. The replay link shows your friend how it went."
        />
      )}
    </Opened>
  );
}
