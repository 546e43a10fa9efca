import type { Rules } from 'battleships';
import { useState, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { forSharing } from '../../text/linkCode.js';
import { Note } from '../../ui/controls.js';
import { nameGivenBy, UNNAMED_SENDER } from '../games/describeGame.js';
import { addressOf, Copy } from '../games/links/Copy.js';
import { encodeChallenge } from '../games/links/gameLinks.js';
import { sayScore } from '../games/scoreWords.js';
import { retireLayout } from '../games/setup/layouts.js';
import { NameField } from '../games/setup/NameField.js';
import { RulesPicker } from '../games/setup/RulesPicker.js';
import { SetupAction, SetupChoices, SetupLayout, SetupTop } from '../games/setup/SetupLayout.js';
import { useLayout } from '../games/setup/useLayout.js';
import { YourFleet } from '../games/setup/YourFleet.js';
import { readSummary } from '../games/storage/games.js';
import { Page } from '../shell/Page.js';
import { changeSettings, useSettings } from '../storage/settings.js';

function describeTask(rules: Rules, count?: number, name?: string): string {
  if (!count)
    return t('Hide your ships and send the link. Your friend can answer with a fleet of their own.');
  return name
    ? sayScore('namedHasToBeat', rules, { name, count })
    : sayScore('friendHasToBeat', rules, { count });
}

/**
 * Makes a link to a fleet. With the `id` of a friend's challenge, the link is an answer: it has the same rules,
 * and carries the player's score on the friend's fleet.
 */
export default function ChallengeScreen({ params: { id } }: { params: { id?: string } }): ReactElement {
  const [answers] = useState(() => (id ? readSummary(id) : undefined));
  const use = answers ? 'answer' : 'challenge';
  const layout = useLayout(use, answers?.rules);
  const { name } = useSettings();
  const shots = answers?.result?.shots;

  function link(): string {
    const { rules, ships } = layout.board.ownerView();
    const hadHints = !!answers?.hints || undefined;
    const sender =
      name.trim() || shots ? { name: name.trim() || UNNAMED_SENDER, shots, hadHints } : undefined;
    retireLayout(use, { rules, ships });
    return addressOf(
      `/challenge/${forSharing('challenge', encodeChallenge({ rules, fleet: ships, sender }))}`,
    );
  }

  const title = shots ? t('Now sink mine') : t('Sink my fleet');
  return (
    <Page title={title} headed>
      <SetupLayout>
        <SetupTop>
          <h1>{title}</h1>
          <Note>{describeTask(layout.rules, shots, nameGivenBy(answers?.sender))}</Note>
        </SetupTop>
        <YourFleet layout={layout} />
        <SetupChoices>
          <NameField
            label={t('Your name')}
            value={name}
            onChange={(typed) => changeSettings({ name: typed })}
          />
          {!shots && <RulesPicker choice={layout} />}
        </SetupChoices>
        <SetupAction>
          <Copy
            primary
            label={t('Copy the link')}
            title={t('Send this to a friend')}
            note={t('The fleet is in the link, where the eye cannot read it')}
            text={link}
          />
        </SetupAction>
      </SetupLayout>
    </Page>
  );
}
