import {
  autoplay,
  Player,
  type Coord,
  type FoundShip,
  type OpponentView,
  type OwnerView,
  type Strategy,
} from 'battleships';
import { cadet, captain, ensign, lieutenant } from 'battleships/ai';
import { viewAfter, type Seat } from '../../domain/internal.js';
import type { OpponentId } from '../model/cast.js';
import type { SavedBattle } from '../model/game.js';
import type { Settings } from '../model/settings.js';
import { stopAll } from '../model/stopAll.js';
import { raiseNotice } from '../services/notices.js';
import { setCurrentBattle } from '../services/storage/currentBattle.js';
import type { Advice } from '../services/worker/tasks.js';
import { messageOf } from '../services/worker/useAnswer.js';
import { admiralMind } from './admiralMind.js';
import { autosave, playingOf, type Autosave } from './autosave.js';
import { soundMoves } from './soundMoves.js';

/** The Admiral is not among these: it thinks in the worker. */
const STRATEGIES: Partial<Record<OpponentId, Strategy>> = { cadet, ensign, lieutenant, captain };

/** The steady one is long enough to see your own shot land, and short enough for a round to take under a second. */
const DELAYS_MS = { quick: 200, steady: 600, slow: 1500 };

/** The player's side of a battle against the computer, and the subscribers that bring it to life. */
export type OpenBattle = {
  seat: Seat;
  /** Starts the computer, the saving and the sounds. Returns the function that stops them. */
  start(pace: Settings['computerPace']): () => void;
  /** The player's ships, as far as the computer has found them. */
  foundShips(): readonly FoundShip[];
  /** What the Admiral makes of the shots at the player's board. */
  admiralsOdds(own: OwnerView): Promise<Advice>;
  saving: Autosave<SavedBattle>;
  /** Stops for good, and deletes the game if it is unfinished. */
  abandon(): void;
};

function onError(error: unknown): void {
  raiseNotice(`The Admiral could not think, so the Lieutenant took that shot. ${messageOf(error)}`);
}

/** Replays a saved battle, ready to be played on. */
export function openBattle(game: SavedBattle, abandonedElsewhere: () => void): OpenBattle {
  const players = Player.restore(game.record, { strategies: [undefined, STRATEGIES[game.opponent]] });
  const [me, computer] = players;
  const saving = autosave(game, playingOf(players), { saved: setCurrentBattle, abandonedElsewhere });
  const admiral = admiralMind(game);
  let stop = (): void => {};

  function startComputer(pace: Settings['computerPace']): () => void {
    const delayMs = DELAYS_MS[pace] * (game.record.rules.volleys ? 2 : 1);
    if (game.opponent !== 'admiral') return autoplay(computer, { delayMs });
    const choose = async (view: OpponentView): Promise<Coord> => (await admiral.think(view)).at;
    return stopAll(autoplay(computer, { delayMs, choose, onError }), admiral.start());
  }

  return {
    seat: me,
    start: (pace) => (stop = stopAll(saving.start(), soundMoves(me), startComputer(pace))),
    foundShips: () => computer.foundShips,
    admiralsOdds: ({ rules, shots }) => admiral.think(viewAfter(rules, shots)),
    saving,
    abandon() {
      stop();
      saving.abandon();
    },
  };
}
