import { Player } from 'battleships';
import { catchUp, continues, type Seat } from '../../domain/internal.js';
import { isHunt, resultOf, type SavedBattle, type SavedGame } from '../model/game.js';
import { stopAll } from '../model/stopAll.js';
import { renewNotice } from '../services/notices.js';
import { abandonGame, isAbandoned } from '../services/storage/abandoned.js';
import { forked, readGame, writeGame } from '../services/storage/games.js';
import { persistQuietly } from '../services/storage/persist.js';
import { browserStorage } from '../services/storage/SafeStorage.js';

const SPLIT =
  'Another tab fired a different shot in this game. Each tab now has a game of its own, and both are saved.';
const ABANDONED = 'That battle was abandoned in another tab.';

/** A game in play, as far as saving needs to know it. */
type Playing<Game extends SavedGame> = Pick<Seat, 'getSnapshot' | 'subscribe'> & {
  save(): Game['record'];
  /** Makes the moves of a record that have not been made here. */
  catchUp(record: Game['record']): void;
};

/** Two players as a game in play, seen from the first one's side. */
export function playingOf(players: readonly [Player, Player]): Playing<SavedBattle> {
  const { getSnapshot, subscribe } = players[0];
  return {
    getSnapshot,
    subscribe,
    save: () => Player.save(...players),
    catchUp: (record) => catchUp(players, record),
  };
}

/** Keeps one game saved. */
export type Autosave<Game extends SavedGame> = {
  /** Saves now and after every move. Returns the function that stops it. */
  start(): () => void;
  /** The game as it was last saved. */
  current(): Game;
  /** Notes in the saved game that a hint was given. */
  countHint(): void;
  /** Saves no more, and deletes the game if it is unfinished. */
  abandon(): void;
};

/**
 * Saves a game as it is played. Another tab may have the same game open: moves that it adds are followed here,
 * and if the two have gone different ways this one carries on under a new id, so that neither is lost.
 */
export function autosave<Game extends SavedGame>(
  opened: Game,
  playing: Playing<Game>,
  on: { saved?(id: string): void; abandonedElsewhere?(): void } = {},
): Autosave<Game> {
  let game = opened;
  let isLeft = false;

  function leave(): void {
    isLeft = true;
    renewNotice(ABANDONED);
    on.abandonedElsewhere?.();
  }

  function follow(stored: Game): void {
    game = stored;
    // Not at once, as this may be in the middle of a move. The game may have moved on by then.
    queueMicrotask(() => {
      const record = playing.save();
      if (continues(stored.record, record) && !continues(record, stored.record))
        playing.catchUp(stored.record);
    });
  }

  function write(record: Game['record'], hasSplit: boolean): void {
    game = { ...game, record, result: resultOf(playing.getSnapshot(), game.result?.at ?? Date.now()) };
    if (hasSplit) {
      game = forked(game);
      renewNotice(SPLIT);
    }
    writeGame(game);
    on.saved?.(game.id);
    if (game.result) persistQuietly();
  }

  function save(): void {
    if (isLeft) return;
    if (isAbandoned(game.id)) return leave();
    const stored = readGame(game.id) as Game | undefined;
    const record = playing.save();
    if (stored && continues(stored.record, record)) return follow(stored);
    // A fleet that was only looked at is not a game yet.
    if (!stored && isHunt(game) && record.shots.length === 0) return;
    write(record, !!stored && !continues(record, stored.record));
  }

  return {
    start() {
      save();
      if (!isLeft) on.saved?.(game.id);
      return stopAll(
        playing.subscribe(save),
        // A finished game that another tab has deleted is meant to stay deleted.
        browserStorage.subscribe(() => playing.getSnapshot().winner || save()),
      );
    },
    current: () => game,
    countHint() {
      save();
      if (!isLeft) writeGame((game = { ...game, hints: game.hints + 1 }));
    },
    abandon() {
      isLeft = true;
      abandonGame(game.id);
    },
  };
}
