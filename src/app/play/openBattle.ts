import {
  autoplay,
  type Coord,
  type FoundShip,
  type OpponentView,
  type OwnerView,
  type Strategy,
} from 'battleships';
import { cadet, captain, ensign, lieutenant } from 'battleships/ai';
import { randomSeed, shuffledBoard, viewAfter } from '../../domain/internal.js';
import type { OpponentId } from '../model/cast.js';
import { battleRecord, begun, sideOf, type ComputerGame, type SavedGame } from '../model/game.js';
import { routeOf } from '../model/modes.js';
import { stopAll } from '../model/stopAll.js';
import { raiseNotice } from '../services/notices.js';
import { lastBattle } from '../services/storage/bookmarks.js';
import { keepGame, newGameId } from '../services/storage/games.js';
import { retireLayout } from '../services/storage/layouts.js';
import type { Settings } from '../services/storage/settings.js';
import type { Advice } from '../services/worker/tasks.js';
import { messageOf } from '../services/worker/useAnswer.js';
import { admiralMind } from './admiralMind.js';
import { openGame, type OpenGame } from './openGame.js';

/** The Admiral is not among these: it thinks in the worker. */
const STRATEGIES: Partial<Record<OpponentId, Strategy>> = { cadet, ensign, lieutenant, captain };

/** The steady one is long enough to see your own shot land, and short enough for a round to take under a second. */
const DELAYS_MS = { quick: 200, steady: 600, slow: 1500 };

/** Saves a battle of this fleet against one that the computer places, and gives its route. Throws if that finds no room. */
export function beginBattle(own: OwnerView, opponent: OpponentId, first: 'me' | 'enemy'): string {
  const fleets = [own.ships, shuffledBoard(own.rules).ownerView().ships];
  const record = battleRecord({ rules: own.rules, fleets, seed: randomSeed(), first: sideOf(first) });
  const game = { ...begun(newGameId(), 'battle'), opponent, record };
  keepGame(game);
  retireLayout('battle', own);
  return routeOf(game);
}

/** A battle against the computer, which is one more subscriber. */
export type OpenBattle = OpenGame & {
  /** Returns the function that stops it. */
  startComputer(pace: Settings['computerPace']): () => void;
  /** The player's ships, as far as the computer has found them. */
  foundShips(): readonly FoundShip[];
  /** What the Admiral makes of the shots at the player's board. */
  admiralsOdds(own: OwnerView): Promise<Advice>;
};

function onError(error: unknown): void {
  raiseNotice(`The Admiral could not think, so the Lieutenant took that shot. ${messageOf(error)}`);
}

/** Replays a saved battle, ready to be played on. */
export function openBattle(game: ComputerGame): OpenBattle {
  let movesNoted: number | undefined;
  /** Only a move takes the bookmark, or two tabs with different battles would take it from each other for ever. */
  function bookmark({ id, record, result }: SavedGame): void {
    if (result && lastBattle.latest()?.id === id) lastBattle.note({ id: null, first: 'me' });
    if (!result && record.shots.length !== movesNoted) lastBattle.note({ id, first: 'me' });
    movesNoted = record.shots.length;
  }
  const opened = openGame(game, { computer: STRATEGIES[game.opponent], onSaved: bookmark });
  const computer = opened.players[1]!;
  const admiral = admiralMind(game);
  return {
    ...opened,
    startComputer(pace) {
      const delayMs = DELAYS_MS[pace] * (game.record.rules.volleys ? 2 : 1);
      if (game.opponent !== 'admiral') return autoplay(computer, { delayMs });
      const choose = async (view: OpponentView): Promise<Coord> => (await admiral.think(view)).at;
      return stopAll(autoplay(computer, { delayMs, choose, onError }), admiral.start());
    },
    foundShips: () => computer.foundShips,
    admiralsOdds: ({ rules, shots }) => admiral.think(viewAfter(rules, shots)),
  };
}
