import type { ReactElement } from 'react';
import { Hunt } from '../hunt/Hunt.js';
import { idForLink, resumeOrBegin } from '../hunt/openHunt.js';
import { forSharing } from '../links/code.js';
import { Copy, addressOf } from '../links/Copy.js';
import { decodeChallenge, encodeChallenge } from '../links/gameLinks.js';
import { Opened } from '../links/Opened.js';
import { FleetEditor } from '../setup/FleetEditor.js';
import { RulesPicker } from '../setup/RulesPicker.js';
import { SetupAction, SetupChoices, SetupLayout } from '../setup/SetupLayout.js';
import { useLayout } from '../setup/useLayout.js';
import { Page } from '../shell/Page.js';
import type { SavedHunt } from '../storage/games.js';
import { Note } from '../ui/controls.js';
import { rulesTitle } from '../ui/words.js';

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
          <RulesPicker layout={layout} />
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

function openChallenge(code: string): SavedHunt {
  const { rules, fleet } = decodeChallenge(code);
  return resumeOrBegin(idForLink('challenge', encodeChallenge({ rules, fleet })), () => ({
    mode: 'challenge',
    rules,
    enemyFleet: fleet,
    shots: [],
    hints: 0,
  }));
}

/** "Sink my fleet": with no code it makes a link, and with one it plays the fleet in it. */
export default function ChallengeScreen({ params: { code } }: { params: { code?: string } }): ReactElement {
  if (!code) return <MakeChallenge />;
  return (
    <Opened code={code} decode={openChallenge}>
      {(game) => (
        <Hunt
          game={game}
          title="Sink my fleet"
          caption={`${rulesTitle(game.rules)} · from a friend`}
          note="The fewer shots the better, and par is the Admiral’s score. The replay link shows your friend how it went."
        />
      )}
    </Opened>
  );
}
