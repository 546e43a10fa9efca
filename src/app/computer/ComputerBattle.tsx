import type { PlayerSnapshot } from 'battleships';
import { usePlayer } from 'battleships/react';
import { lazy, Suspense, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { movesIn } from '../../domain/views/moves.js';
import { t } from '../../languages/current.js';
import { Note } from '../../ui/controls.js';
import { Confirm } from '../controls/Dialog.js';
import { Switch } from '../controls/Switch.js';
import { Battle } from '../games/battle/Battle.js';
import { shakeTime } from '../games/battle/shake.js';
import { OPPONENTS } from '../games/characters/cast.js';
import { characterOf, Conversation } from '../games/characters/Conversation.js';
import { remarksAfter } from '../games/characters/remarks.js';
import type { ComputerGame, SavedGame } from '../games/game.js';
import { routeOf } from '../games/modes.js';
import { readGame } from '../games/storage/games.js';
import { NoSuchGame } from '../shell/NoSuchGame.js';
import { lastBattle } from '../storage/bookmarks.js';
import { changeSettings, useSettings } from '../storage/settings.js';
import { openBattle } from './openBattle.js';
import { THINKING_KEYS, useThinking } from './useThinking.js';

// The first screen fetches this file, so the ending waits until a battle has begun.
const loadEnding = () => import('./ComputerEnding.js');
const ComputerEnding = lazy(loadEnding);

/** The battle with this id, or nothing without one. If the bookmarked battle is gone, it opens the setup. */
export default function SavedBattle({ id }: { id?: string }): ReactElement | null {
  const [game] = useState(() => (id ? readGame(id) : undefined));
  if (!id) return null;
  if (game?.mission) return <Redirect to={routeOf(game)} replace />;
  if (game?.opponent) return <ComputerBattle game={game as ComputerGame} />;
  return lastBattle.latest()?.id === id ? <Redirect to="/battle" replace /> : <NoSuchGame />;
}

type ComputerBattleProps = {
  game: ComputerGame;
  /** Where Reset leads. */
  setup?: string;
  /** Takes the place of the usual ending. */
  ending?(game: SavedGame, end: PlayerSnapshot): ReactNode;
};

/** A battle against one of the computer's characters. */
export function ComputerBattle({ game, setup = '/battle', ending }: ComputerBattleProps): ReactElement {
  const [, navigate] = useLocation();
  const [battle] = useState(() => openBattle(game));
  const { players, start, startComputer } = battle;
  const [seat] = players;
  const { showThinking, computerPace } = useSettings();
  const [stage, setStage] = useState<'playing' | 'asking' | 'shaking'>('playing');
  const isAbandoned = stage === 'shaking';
  useEffect(start, [start]);
  useEffect(() => void loadEnding().catch(() => {}), []);
  useEffect(
    () => (isAbandoned ? undefined : startComputer(computerPace)),
    [isAbandoned, startComputer, computerPace],
  );
  const snapshot = usePlayer(seat);
  const { own, winner } = snapshot;
  const moves = movesIn(snapshot);
  const thinking = useThinking(battle, game.opponent, own, showThinking && !winner);
  const remarks = remarksAfter(moves, winner, game.opponent, Number(game.record.players[1].seed));

  useEffect(() => {
    const timer = isAbandoned ? setTimeout(navigate, shakeTime(), setup, { replace: true }) : undefined;
    return () => clearTimeout(timer);
  }, [isAbandoned, navigate, setup]);
  function abandon(): void {
    battle.abandon();
    if (lastBattle.latest()?.id === game.id) lastBattle.note({ id: null, first: 'me' });
    setStage('shaking');
  }

  return (
    <>
      <Battle
        seat={seat}
        enemyName={t(OPPONENTS[game.opponent].title)}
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
        onReset={() => (winner || moves.length === 0 ? abandon() : setStage('asking'))}
        shaking={isAbandoned}
        ending={
          ending?.(battle.current(), snapshot) ?? (
            <Suspense>
              <ComputerEnding game={battle.current() as ComputerGame} end={snapshot} />
            </Suspense>
          )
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
