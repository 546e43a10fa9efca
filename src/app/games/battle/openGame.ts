import type { Player, Strategy } from 'battleships';
import { navigate } from 'wouter/use-hash-location';
import { catchUp } from '../../../domain/records/catchUp.js';
import { continues } from '../../../domain/records/records.js';
import { phrase, type Phrase } from '../../../domain/support/phrase.js';
import { today } from '../../../ui/today.js';
import { renewNotice } from '../../shell/notices.js';
import { timeAfter } from '../../storage/merging.js';
import { persistQuietly } from '../../storage/persist.js';
import { subscribeToStorage } from '../../storage/SafeStorage.js';
import { stopAll } from '../../support/stopAll.js';
import { isOneSided, restoreGame, resultOf, seeksSpreadFleet, type SavedGame } from '../game.js';
import { isDailyScored } from '../isDailyScored.js';
import { MODES, routeOf } from '../modes.js';
import { games, keepGame, otherBranchesOf, readSummary, removeGame } from '../storage/games.js';
import { isRemoval } from '../storage/mergeGames.js';
import { gameOf } from '../summary.js';
import { soundMoves } from './soundMoves.js';

const SPLIT = phrase(
  'Another tab or device fired a different shot in this game. The Logbook has each way that it went, and the first to end counts.',
);
const ABANDONED = phrase('That battle was abandoned in another tab, or on another device.');

/** A game in play on this device, and the subscribers that save it and sound it. */
export type OpenGame = {
  /** The site's own player, and the other if there is one. */
  readonly players: readonly [Player, Player?];
  /** Saves now and after every move, and plays the sounds. Returns the function that stops that. */
  start(): () => void;
  /** The game as it was last saved. */
  current(): SavedGame;
  /** `Player.takeHint`, counted in the saved game, and whether the odds are those of a spread fleet. */
  takeHint(): ReturnType<Player['takeHint']> & { isSpread: boolean };
  /** Saves no more, and removes the game if it is unfinished. */
  abandon(): void;
};

type Options = { computer?: Strategy; onSaved?(game: SavedGame): void };

/**
 * Replays a saved game, ready to be played on. Another tab may have it open too: moves that it adds are followed here,
 * and if the two go different ways, one carries on at a new address.
 */
export function openGame(opened: SavedGame, { computer, onSaved }: Options = {}): OpenGame {
  const { players, save: recordNow } = restoreGame(opened, computer);
  const [player] = players;
  let game = opened;
  let isLeft = false;

  /** A time later than any other branch's ending, even one from a device whose clock is ahead. */
  const timeOfEnding = (): number =>
    timeAfter(Math.max(0, ...otherBranchesOf(game.id).map(({ result }) => result?.at ?? 0)));

  function withMovesSoFar(): SavedGame {
    const [snapshot, record] = [player.getSnapshot(), recordNow()];
    const result = snapshot.phase === 'over' ? resultOf(snapshot, game.result?.at ?? timeOfEnding()) : null;
    return {
      ...game,
      record,
      result: result && { ...game.result, ...result },
      ...(game.mode === 'daily' && { scored: isDailyScored(game, !!result, today()) }),
    } as SavedGame;
  }

  function leaveFor(route: string, notice: Phrase): void {
    isLeft = true;
    renewNotice(notice);
    navigate(route, { replace: true });
  }

  function follow(): void {
    if (!continues(recordNow(), game.record) && continues(game.record, recordNow()))
      catchUp(
        players.flatMap((each) => each ?? []),
        game.record,
      );
  }

  function save(): void {
    if (isLeft) return;
    const stored = games.get(game.id);
    if (game.opponent && !game.result && stored && isRemoval(stored)) return leaveFor('/battle', ABANDONED);
    const [{ id, result }, mine] = [game, withMovesSoFar()];
    // A fleet that was only looked at is not a game yet.
    if (isOneSided(mine) && mine.record.shots.length + mine.hints === 0 && !readSummary(id)) return;
    const kept = keepGame(mine);
    game = kept ? gameOf(kept) : mine;
    onSaved?.(game);
    if (game.result && !result) persistQuietly();
    if (game.id !== id) leaveFor(routeOf(game), SPLIT);
    // Follow the other tab's moves later, as a move here may still be under way.
    else queueMicrotask(follow);
  }

  return {
    players,
    start() {
      save();
      // Warn of other branches, as this one may not be the one that was played on this device.
      if (otherBranchesOf(game.id).some((other) => !isRemoval(other))) renewNotice(SPLIT);
      const sounds = soundMoves(player, { onOneDevice: !!MODES[game.mode].isShared });
      return stopAll(player.subscribe(save), subscribeToStorage(save), sounds);
    },
    current: () => game,
    takeHint() {
      const question = player.takeHint();
      game = { ...game, hints: game.hints + 1 };
      save();
      return { ...question, isSpread: seeksSpreadFleet(game) };
    },
    abandon() {
      isLeft = true;
      const stored = readSummary(game.id);
      if (stored && !stored.result) removeGame(stored);
    },
  };
}
