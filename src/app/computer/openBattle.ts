import {
  autoplay,
  type FoundShip,
  type Move,
  type OpponentView,
  type OwnerView,
  type Placement,
  type Rules,
} from 'battleships';
import { QUICK_STRATEGIES } from '../../ai/strategies.js';
import { shuffledBoard } from '../../domain/records/fleets.js';
import { firstInRematch } from '../../domain/records/records.js';
import { phrase } from '../../domain/support/phrase.js';
import { randomSeed } from '../../domain/support/rng.js';
import { viewAfter } from '../../domain/views/views.js';
import { messageOf } from '../../languages/current.js';
import { openGame, type OpenGame } from '../games/battle/openGame.js';
import { isLearner, OPPONENT_IDS, type OpponentId } from '../../ai/roster.js';
import { OPPONENTS, spreadsFleets } from '../games/characters/cast.js';
import { battleRecord } from '../../domain/records/battleRecord.js';
import { begun, sideOf, SIDES, type ComputerGame, type SavedGame } from '../games/game.js';
import { routeOf } from '../games/modes.js';
import { readLayout, retireLayout, writeLayout } from '../games/setup/layouts.js';
import { keepGame, newGameId } from '../games/storage/games.js';
import { raiseNotice } from '../shell/notices.js';
import { lastBattle, noteWhoBegins } from '../storage/bookmarks.js';
import { changeSettings, readSettings, type Settings } from '../storage/settings.js';
import { stopAll } from '../support/stopAll.js';
import { askFor } from '../worker/ask.js';
import type { Advice } from '../worker/tasks.js';
import { learnerInWorker } from './learnerInWorker.js';
import { pastGames } from './pastGames.js';

/** The computer's pause at each pace. 'steady' lets your own shot land, and keeps a round under a second. */
const DELAYS_MS = { quick: 200, steady: 600, slow: 1500 };

/** The computer's fleet. It is never told where the player's lies. */
async function fleetFor(opponent: OpponentId, rules: Rules): Promise<readonly Placement[]> {
  if (!spreadsFleets(opponent)) return shuffledBoard(rules).ownerView().ships;
  const past = await pastGames('corsair', rules, readSettings().forgottenAt);
  return askFor({})('hideFleet', rules, { pastShots: past.map(({ shots }) => shots) });
}

/** A battle of this fleet against one that the computer places. Fails if that finds no room. */
export async function newBattle(
  own: OwnerView,
  opponent: OpponentId,
  first: 'me' | 'enemy',
): Promise<ComputerGame> {
  const fleets = [own.ships, await fleetFor(opponent, own.rules)];
  const record = battleRecord({ rules: own.rules, fleets, seed: randomSeed(), first: sideOf(first) });
  return { ...begun(newGameId(), 'battle'), opponent, record };
}

/** Saves a `newBattle` of the fleet that was arranged, and gives its route. */
export async function beginBattle(
  own: OwnerView,
  opponent: OpponentId,
  first: 'me' | 'enemy',
): Promise<string> {
  const game = await newBattle(own, opponent, first);
  keepGame(game);
  retireLayout('battle', own);
  return routeOf(game);
}

/** Whom a battle leads to: after a win, the next opponent up the ladder, if there is one. */
export function nextOpponent({ opponent, result }: SavedGame): OpponentId | undefined {
  return opponent && result?.won ? OPPONENT_IDS[OPPONENT_IDS.indexOf(opponent) + 1] : undefined;
}

/**
 * Sets up the next battle under a finished one's rules: a rematch, unless the opponent is another. A battle that is
 * under way keeps its bookmark.
 */
export function prepareBattleAfter(game: ComputerGame, opponent: OpponentId): void {
  changeSettings({ opponent });
  writeLayout('battle', readLayout('battle', game.record.rules));
  noteWhoBegins(opponent === game.opponent ? SIDES[firstInRematch(game.record)] : 'me');
}

/** A battle against the computer, which is one more subscriber. */
export type OpenBattle = OpenGame & {
  /** Returns the function that stops it. */
  startComputer(pace: Settings['computerPace']): () => void;
  /** The player's ships, as far as the computer has found them. */
  foundShips(): readonly FoundShip[];
  /** What the Admiral or the Corsair makes of the shots at the player's board. */
  admiralsOdds(own: OwnerView): Promise<Advice>;
};

/** Replays a saved battle, ready to be played on. */
export function openBattle(game: ComputerGame): OpenBattle {
  let movesNoted: number | undefined;
  /** Bookmark this battle only after a move, or two tabs would overwrite each other's bookmark for ever. */
  function bookmark(saved: SavedGame): void {
    const { id, record, result } = saved;
    if (result && lastBattle.latest()?.id === id) {
      lastBattle.note({ id: null, first: 'me' });
      // The first screen then offers the same opponent as the ending.
      const opponent = nextOpponent(saved);
      if (opponent) changeSettings({ opponent });
    }
    if (!result && record.shots.length !== movesNoted) lastBattle.note({ id, first: 'me' });
    movesNoted = record.shots.length;
  }
  // A learner's moves come from the worker instead: see `startComputer`.
  const strategy = isLearner(game.opponent) ? undefined : QUICK_STRATEGIES[game.opponent];
  const opened = openGame(game, { computer: strategy, onSaved: game.mission ? undefined : bookmark });
  const computer = opened.players[1]!;
  const learner = learnerInWorker(game);
  function onError(error: unknown): void {
    const values = { opponent: OPPONENTS[game.opponent].title, problem: messageOf(error) };
    raiseNotice(phrase('{opponent} could not think, so the Lieutenant took that shot. {problem}', values));
  }
  return {
    ...opened,
    startComputer(pace) {
      const delayMs = DELAYS_MS[pace] * (game.record.rules.volleys ? 2 : 1);
      if (!isLearner(game.opponent)) return autoplay(computer, { delayMs });
      const choose = async (view: OpponentView): Promise<Move> => (await learner.think(view)).at;
      return stopAll(autoplay(computer, { delayMs, choose, onError }), learner.start());
    },
    foundShips: () => computer.foundShips,
    admiralsOdds: ({ rules, shots, moves }) => learner.think(viewAfter(rules, shots, moves)),
  };
}
