import type { OwnerView } from 'battleships';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { messageOf, t } from '../../languages/current.js';
import { Alarm, Button, Note } from '../../ui/controls.js';
import { lazyExtra } from '../controls/lazyExtra.js';
import { CRAMPED, useCompact } from '../controls/media.js';
import { shakeTime } from '../games/battle/shake.js';
import type { OpponentId } from '../../ai/roster.js';
import { OPPONENTS } from '../games/characters/cast.js';
import { RulesPicker } from '../games/setup/RulesPicker.js';
import { SetupAction, SetupChoices, SetupLayout, SetupTop } from '../games/setup/SetupLayout.js';
import { useLayout } from '../games/setup/useLayout.js';
import { WaysToPlay } from '../games/setup/WaysToPlay.js';
import { YourFleet } from '../games/setup/YourFleet.js';
import { Notice } from '../shell/Notice.js';
import { Page } from '../shell/Page.js';
import { lastBattle, noteWhoBegins } from '../storage/bookmarks.js';
import { useSettings } from '../storage/settings.js';
import { CompactChoices } from './CompactChoices.js';
import { Ladder } from './Ladder.js';

// Today's cards bring the puzzles' code with them.
const Today = lazyExtra(() => import('./Today.js'));

/** A notice takes a row that the smallest phones cannot spare, so Start moves up beside the choices. */
const Layout = styled(SetupLayout)`
  @media ${CRAMPED} {
    ${Notice} ~ &[data-start-alone='true'] {
      grid-template: 'top top' 'editor editor' 'choices action' / minmax(0, 1fr) minmax(80px, auto);

      ${SetupAction} > button {
        flex: 1;
        padding-inline: 8px;
        font-size: 16px;
      }
    }
  }
`;

type SetupProps = {
  /** A link to somewhere else to begin. A compact screen has room for it only in the header. */
  invitation: ReactNode;
  /** Fails if the computer finds no room for its own fleet. */
  onStart(fleet: OwnerView, opponent: OpponentId, first: 'me' | 'enemy'): Promise<void>;
};

/** Before a battle: the fleet, the opponent and the rules. */
export function Setup({ invitation, onStart }: SetupProps): ReactElement {
  const { opponent } = useSettings();
  const compact = useCompact();
  const layout = useLayout('battle');
  const [shaking, setShaking] = useState(false);
  const [problem, setProblem] = useState<Error>();

  const [first, setFirst] = useState(() => lastBattle.latest()?.first ?? 'me');
  const starting = useRef<Promise<void>>(undefined);

  /** A second press, while the battle is still loading, must not begin another. */
  function start(): void {
    starting.current ??= onStart(layout.board.ownerView(), opponent, first).catch((error) => {
      starting.current = undefined;
      setProblem(error);
    });
  }

  function reset(): void {
    layout.shuffle();
    if (first === 'enemy') noteWhoBegins('me');
    setFirst('me');
    setShaking(true);
    setTimeout(() => setShaking(false), shakeTime());
  }

  return (
    <Page title={t('Place your fleet')} onReset={reset} turn={invitation}>
      <Layout data-start-alone={!problem && first === 'me'} data-shaking={shaking || undefined}>
        <SetupTop>
          <WaysToPlay />
        </SetupTop>
        <YourFleet layout={layout} />
        <SetupChoices>
          {compact ? (
            <CompactChoices choice={layout} />
          ) : (
            <>
              <Ladder rules={layout.rules} />
              <RulesPicker choice={layout} />
            </>
          )}
        </SetupChoices>
        <SetupAction>
          {problem && <Alarm role="alert">{messageOf(problem)}</Alarm>}
          {first === 'enemy' && (
            <Note>{t('A rematch: {opponent} fires first.', { opponent: OPPONENTS[opponent].mention })}</Note>
          )}
          <Button $primary onClick={start}>
            {t('Start')}
          </Button>
        </SetupAction>
        <Today>{!compact && invitation}</Today>
      </Layout>
    </Page>
  );
}
