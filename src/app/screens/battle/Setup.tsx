import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { randomSeed, refusalOf, shuffledBoard } from '../../../domain/internal.js';
import { shakeTime } from '../../features/boards/shake.js';
import { Conversation } from '../../features/characters/Conversation.js';
import { Portrait } from '../../features/characters/Portrait.js';
import { remarksAfter } from '../../features/characters/remarks.js';
import { FleetEditor } from '../../features/setup/FleetEditor.js';
import { RulesPicker } from '../../features/setup/RulesPicker.js';
import { SetupAction, SetupChoices, SetupLayout } from '../../features/setup/SetupLayout.js';
import { OPPONENTS, OPPONENT_IDS } from '../../model/cast.js';
import { useLayout } from '../../play/useLayout.js';
import { newGameId, type SavedBattle } from '../../services/storage/games.js';
import { changeSettings, useSettings } from '../../services/storage/settings.js';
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

type SetupProps = { first: SavedBattle['first']; onStart(game: SavedBattle): void; onReset(): void };

/** Before a battle: the fleet, the opponent and the rules. */
export function Setup({ first, onStart, onReset }: SetupProps): ReactElement {
  const { opponent } = useSettings();
  const layout = useLayout('battle');
  const [shaking, setShaking] = useState(false);
  const [problem, setProblem] = useState<string>();

  function start(): void {
    const { rules, ships } = layout.board.ownerView();
    const enemyFleet = shuffledBoard(rules).ownerView().ships;
    const [id, seed, startedAt] = [newGameId(), randomSeed(), Date.now()];
    onStart({
      id,
      mode: 'battle',
      opponent,
      startedAt,
      hints: 0,
      result: null,
      rules,
      ownFleet: ships,
      enemyFleet,
      first,
      seed,
      shots: [],
    });
  }

  function reset(): void {
    layout.shuffle();
    onReset();
    setShaking(true);
    setTimeout(() => setShaking(false), shakeTime());
  }

  return (
    <Page title="Place your fleet" onReset={reset}>
      <SetupLayout data-shaking={shaking || undefined}>
        <Conversation opponent={opponent} remarks={remarksAfter([], null, opponent, 0)} />
        <FleetEditor layout={layout} />
        <SetupChoices>
          <Choices
            legend="Opponent"
            least={200}
            options={OPPONENT_OPTIONS}
            value={opponent}
            onChange={(next) => changeSettings({ opponent: next })}
          />
          {opponent === 'admiral' && <AdmiralNote rules={layout.rules} />}
          <RulesPicker layout={layout} />
          <Note>
            New here? Read <Link href="/help">How to play</Link>. For a friend, make a{' '}
            <Link href="/challenge">Sink my fleet</Link> link.
          </Note>
        </SetupChoices>
        <SetupAction>
          {problem && <Alarm role="alert">{problem}</Alarm>}
          {first === 'enemy' && <Note>A rematch: the {OPPONENTS[opponent].rank} fires first.</Note>}
          <Button $primary onClick={() => setProblem(refusalOf(start)?.message)}>
            Start
          </Button>
        </SetupAction>
      </SetupLayout>
    </Page>
  );
}
