import { usePlayer } from 'battleships/react';
import { useEffect, useState, type ReactElement } from 'react';
import { Redirect, useLocation } from 'wouter';
import { t } from '../../../languages/current.js';
import { Battle } from '../../features/battle/Battle.js';
import { shakeTime } from '../../features/boards/shake.js';
import { characterOf, Conversation } from '../../features/characters/Conversation.js';
import { remarksAfter } from '../../features/characters/remarks.js';
import { Ending } from '../../features/ending/Ending.js';
import { opponentOf } from '../../model/describeGame.js';
import type { ComputerGame } from '../../model/game.js';
import { openBattle, prepareRematch } from '../../play/openBattle.js';
import { lastBattle } from '../../services/storage/bookmarks.js';
import { readGame } from '../../services/storage/games.js';
import { changeSettings, useSettings } from '../../services/storage/settings.js';
import { NoSuchGame } from '../../shell/NoSuchGame.js';
import { Button, Note } from '../../../widgets/controls.js';
import { Confirm } from '../../ui/Dialog.js';
import { Switch } from '../../ui/Switch.js';
import { THINKING_KEYS, useThinking } from './useThinking.js';

export { beginBattle } from '../../play/openBattle.js';

/** The battle with this id. A bookmark that leads nowhere leads to the next one's setup. */
export function SavedBattle({ id }: { id: string }): ReactElement {
  const [game] = useState(() => readGame(id));
  if (game?.opponent) return <ComputerBattle game={game as ComputerGame} />;
  return lastBattle.latest()?.id === id ? <Redirect to="/battle" replace /> : <NoSuchGame />;
}

function ComputerBattle({ game }: { game: ComputerGame }): ReactElement {
  const [, navigate] = useLocation();
  const [battle] = useState(() => openBattle(game));
  const { players, start, startComputer } = battle;
  const [seat] = players;
  const { showThinking, computerPace } = useSettings();
  const [stage, setStage] = useState<'playing' | 'asking' | 'shaking'>('playing');
  const isAbandoned = stage === 'shaking';
  useEffect(start, [start]);
  useEffect(
    () => (isAbandoned ? undefined : startComputer(computerPace)),
    [isAbandoned, startComputer, computerPace],
  );
  const snapshot = usePlayer(seat);
  const { own, log, winner } = snapshot;
  const thinking = useThinking(battle, game.opponent, own, showThinking && !winner);
  const remarks = remarksAfter(log, winner, game.opponent, Number(game.record.players[1].seed));

  useEffect(() => {
    const timer = isAbandoned ? setTimeout(navigate, shakeTime(), '/battle', { replace: true }) : undefined;
    return () => clearTimeout(timer);
  }, [isAbandoned, navigate]);
  function abandon(): void {
    battle.abandon();
    if (lastBattle.latest()?.id === game.id) lastBattle.note({ id: null, first: 'me' });
    setStage('shaking');
  }
  function rematch(): void {
    prepareRematch(game);
    navigate('/battle', { replace: true });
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
              label={t('Show their thinking')}
              checked={showThinking}
              onChange={(on) => changeSettings({ showThinking: on })}
            />
            {showThinking && <Note>{t(THINKING_KEYS[game.opponent])}</Note>}
          </>
        }
        takeHint={battle.takeHint}
        onReset={() => (winner || log.length === 0 ? abandon() : setStage('asking'))}
        shaking={isAbandoned}
        ending={
          <Ending
            game={battle.current()}
            end={snapshot}
            next={
              <Button $primary onClick={rematch}>
                {t('Rematch')}
              </Button>
            }
          />
        }
      />
      {stage === 'asking' && (
        <Confirm
          title={t('Abandon this battle?')}
          action={t('Abandon and reset')}
          onConfirm={abandon}
          onClose={() => setStage('playing')}
        >
          {t('Both boards will be cleared, and the battle will not be kept.')}
        </Confirm>
      )}
    </>
  );
}
