import { usePlayer } from 'battleships/react';
import { useEffect, useState, type ReactElement } from 'react';
import { Battle } from '../../features/battle/Battle.js';
import { shakeTime } from '../../features/boards/shake.js';
import { characterOf, Conversation } from '../../features/characters/Conversation.js';
import { remarksAfter } from '../../features/characters/remarks.js';
import { Ending } from '../../features/ending/Ending.js';
import { opponentOf } from '../../model/describeGame.js';
import { summaryOf, type SavedBattle } from '../../model/game.js';
import { setUpAfresh, setUpRematch, type NextBattle } from '../../play/nextBattle.js';
import { openBattle } from '../../play/openBattle.js';
import { changeSettings, useSettings } from '../../services/storage/settings.js';
import { Button, Note } from '../../ui/controls.js';
import { Confirm } from '../../ui/Dialog.js';
import { Switch } from '../../ui/Switch.js';
import { useLatest } from '../../ui/useLatest.js';
import { THINKING_KEYS, useThinking } from './useThinking.js';

type ComputerBattleProps = { game: SavedBattle; onLeave(next: NextBattle): void };

/** A battle against the computer. */
export function ComputerBattle({ game, onLeave }: ComputerBattleProps): ReactElement {
  const reset = useLatest(() => onLeave(setUpAfresh(game)));
  const [battle] = useState(() => openBattle(game, reset));
  const { seat, start, saving } = battle;
  const { showThinking, computerPace } = useSettings();
  useEffect(() => start(computerPace), [start, computerPace]);
  const snapshot = usePlayer(seat);
  const { own, log, winner } = snapshot;
  const thinking = useThinking(battle, game.opponent, own, showThinking && !winner);
  const remarks = remarksAfter(log, winner, game.opponent, Number(game.record.players[1].seed));

  const [stage, setStage] = useState<'playing' | 'asking' | 'shaking'>('playing');
  useEffect(() => {
    const timer = stage === 'shaking' ? setTimeout(reset, shakeTime()) : undefined;
    return () => clearTimeout(timer);
  }, [stage, reset]);
  function abandon(): void {
    battle.abandon();
    setStage('shaking');
  }

  return (
    <>
      <Battle
        seat={seat}
        enemyName={opponentOf(game)}
        talk={<Conversation enemy={characterOf(game.opponent)} remarks={remarks} />}
        thinking={showThinking ? thinking : undefined}
        thinkingSwitch={
          <>
            <Switch
              label="Show their thinking"
              checked={showThinking}
              onChange={(on) => changeSettings({ showThinking: on })}
            />
            {showThinking && <Note>{THINKING_KEYS[game.opponent]}</Note>}
          </>
        }
        onHint={saving.countHint}
        onReset={() =>
          saving.current().result || !summaryOf(saving.current()).hasShots ? abandon() : setStage('asking')
        }
        shaking={stage === 'shaking'}
        ending={
          <Ending
            game={saving.current()}
            end={snapshot}
            next={
              <Button $primary onClick={() => onLeave(setUpRematch(game))}>
                Rematch
              </Button>
            }
          />
        }
      />
      {stage === 'asking' && (
        <Confirm
          title="Abandon this battle?"
          action="Abandon and reset"
          onConfirm={abandon}
          onClose={() => setStage('playing')}
        >
          Both boards will be cleared, and the battle will not be kept.
        </Confirm>
      )}
    </>
  );
}
