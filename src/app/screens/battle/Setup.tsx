import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { OwnerView } from '../../../domain/index.js';
import { shakeTime } from '../../features/boards/shake.js';
import { characterOf, Conversation } from '../../features/characters/Conversation.js';
import { Portrait } from '../../features/characters/Portrait.js';
import { FleetEditor } from '../../features/setup/FleetEditor.js';
import { RulesPicker } from '../../features/setup/RulesPicker.js';
import { SetupAction, SetupChoices, SetupLayout } from '../../features/setup/SetupLayout.js';
import { WaysToPlay } from '../../features/setup/WaysToPlay.js';
import { greetings, OPPONENT_IDS, OPPONENTS, type OpponentId } from '../../model/cast.js';
import type { NextBattle } from '../../play/nextBattle.js';
import { useLayout } from '../../play/useLayout.js';
import { changeSettings, useSettings } from '../../services/storage/settings.js';
import { messageOf } from '../../services/worker/useAnswer.js';
import { Page } from '../../shell/Page.js';
import { Choices } from '../../ui/Choices.js';
import { Alarm, Button, Note } from '../../ui/controls.js';
import { AdmiralNote } from './AdmiralNote.js';

const OPPONENT_OPTIONS = OPPONENT_IDS.map((id) => ({
  value: id,
  label: OPPONENTS[id].rank,
  note: OPPONENTS[id].manner,
  picture: <Portrait who={id} size={36} />,
}));

type SetupProps = {
  next: NextBattle;
  /** Fails if the computer finds no room for its own fleet. */
  onStart(fleet: OwnerView, opponent: OpponentId, next: NextBattle): Promise<void>;
  onReset(): void;
};

/** Before a battle: the fleet, the opponent and the rules. */
export function Setup({ next, onStart, onReset }: SetupProps): ReactElement {
  const { opponent } = useSettings();
  const layout = useLayout('battle');
  const [shaking, setShaking] = useState(false);
  const [problem, setProblem] = useState<string>();

  const start = (): unknown =>
    onStart(layout.board.ownerView(), opponent, next).catch((error) => setProblem(messageOf(error)));

  function reset(): void {
    layout.shuffle();
    onReset();
    setShaking(true);
    setTimeout(() => setShaking(false), shakeTime());
  }

  return (
    <Page title="Place your fleet" onReset={reset}>
      <SetupLayout data-shaking={shaking || undefined}>
        <Conversation enemy={characterOf(opponent)} remarks={greetings(opponent)} />
        <FleetEditor layout={layout} />
        <SetupChoices>
          <WaysToPlay />
          <Choices
            legend="Opponent"
            least={200}
            options={OPPONENT_OPTIONS}
            value={opponent}
            onChange={(chosen) => changeSettings({ opponent: chosen })}
          />
          {opponent === 'admiral' && <AdmiralNote rules={layout.rules} />}
          <RulesPicker choice={layout} />
          <Note>
            New here? Read <Link href="/help">How to play</Link>. For a friend, make a{' '}
            <Link href="/challenge">Sink my fleet</Link> link.
          </Note>
        </SetupChoices>
        <SetupAction>
          {problem && <Alarm role="alert">{problem}</Alarm>}
          {next.first === 'enemy' && <Note>A rematch: the {OPPONENTS[opponent].rank} fires first.</Note>}
          <Button $primary onClick={start}>
            Start
          </Button>
        </SetupAction>
      </SetupLayout>
    </Page>
  );
}
