import { autoplay, type OpponentView, type Player, type Strategy } from 'battleships';
import { cadet, captain, lieutenant } from 'battleships/ai';
import { replayBattle } from '../../domain/internal.js';
import type { OpponentId } from '../model/cast.js';
import { raiseNotice } from '../services/notices.js';
import { playSound } from '../services/sounds.js';
import { setCurrentBattle } from '../services/storage/currentBattle.js';
import type { SavedBattle } from '../services/storage/games.js';
import { readSettings } from '../services/storage/settings.js';
import { askFor } from '../services/worker/ask.js';
import type { Advice } from '../services/worker/tasks.js';
import { messageOf } from '../services/worker/useAnswer.js';
import { autosave, type Autosave } from './autosave.js';
import { pastFleets } from './pastFleets.js';

/** The Admiral is not among these: it thinks in the worker. */
const STRATEGIES: Partial<Record<OpponentId, Strategy>> = { cadet, lieutenant, captain };

/** Long enough to see your own shot land, and short enough for a round to take under a second. */
const ENEMY_DELAY_MS = 600;

/** A battle's player, and the subscribers that bring it to life. */
export type OpenBattle = {
  me: Player;
  /** Starts the computer, the saving and the sounds. Returns the function that stops them. */
  start(): () => void;
  /** What the Admiral makes of a view of the player's board. */
  think(view: OpponentView): Promise<Advice>;
  saving: Autosave;
  /** Stops for good, and deletes the game if it is unfinished. */
  abandon(): void;
};

/** Replays a saved battle, ready to be played on. */
export function openBattle(game: SavedBattle, onAbandonedElsewhere: () => void): OpenBattle {
  const { me, enemy } = replayBattle(game, STRATEGIES[game.opponent]);
  const saving = autosave(
    game,
    {
      subscribe: me.subscribe,
      shots: () => me.log.map(({ shot }) => shot.at),
      outcome() {
        const { winner, enemy: view } = me.getSnapshot();
        return winner && { won: winner === 'me', shots: view.shots.length };
      },
      fire: (at) => (me.isMyTurn ? me : enemy).attack(at),
    },
    { onSaved: setCurrentBattle, onAbandonedElsewhere },
  );
  let stop = (): void => {};

  let past: ReturnType<typeof pastFleets> | undefined;
  const recall = (): ReturnType<typeof pastFleets> =>
    (past ??= pastFleets(game.rules, readSettings().forgottenAt, game.startedAt));

  // The move and the thinking on show ask about the same position, and share one answer.
  let thought: { shots: number; advice: Promise<Advice> } | undefined;
  let dropping = new AbortController();
  function think(view: OpponentView): Promise<Advice> {
    if (thought?.shots === view.shots.length) return thought.advice;
    const ask = askFor({ signal: dropping.signal });
    const advice = recall().then((fleets) => ask('admiralMove', view, game.seed, fleets));
    thought = { shots: view.shots.length, advice };
    return advice;
  }
  function stopThinking(): void {
    dropping.abort();
    dropping = new AbortController();
    thought = undefined;
  }

  const choose =
    game.opponent === 'admiral' ? async (view: OpponentView) => (await think(view)).at : undefined;
  const onError = (error: unknown): void =>
    raiseNotice(`The Admiral could not think, so the Lieutenant took that shot. ${messageOf(error)}`);

  function sound(): void {
    const { winner } = me.getSnapshot();
    playSound(me.log.at(-1)!.shot.result);
    if (winner) playSound(winner === 'me' ? 'win' : 'loss');
  }

  return {
    me,
    think,
    saving,
    start() {
      // A long logbook is read while the player takes aim.
      if (game.opponent === 'admiral') void recall();
      const stops = [
        saving.start(),
        me.subscribe(sound),
        autoplay(enemy, { delayMs: ENEMY_DELAY_MS, choose, onError }),
        stopThinking,
      ];
      return (stop = () => stops.forEach((each) => each()));
    },
    abandon() {
      stop();
      saving.abandon();
    },
  };
}
