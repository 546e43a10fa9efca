import type { Coord } from 'battleships';
import { renewNotice } from '../services/notices.js';
import { abandonGame, isAbandoned } from '../services/storage/abandoned.js';
import {
  beginsWith,
  forked,
  readGame,
  writeGame,
  type Result,
  type SavedGame,
} from '../services/storage/games.js';
import { browserStorage } from '../services/storage/SafeStorage.js';

const SPLIT =
  'Another tab fired a different shot in this game. Each tab now has a game of its own, and both are saved.';
const ABANDONED = 'That battle was abandoned in another tab.';

/** A game in play, as far as saving needs to know it. */
export type Playing = {
  subscribe(listener: () => void): () => void;
  shots(): readonly Coord[];
  /** Null while the game goes on. */
  outcome(): Omit<Result, 'at'> | null;
  /** Fires the next shot for whichever side has the turn. */
  fire(at: Coord): void;
};

/** Keeps one game saved. */
export type Autosave = {
  /** Saves now and after every shot. Returns the function that stops it. */
  start(): () => void;
  /** The game as it was last saved. */
  current(): SavedGame;
  /** Notes in the record that a hint was given. */
  countHint(): void;
  /** Stops, and deletes the game if it is unfinished. */
  abandon(): void;
};

type Listeners = { onSaved?(id: string): void; onAbandonedElsewhere?(): void };

/**
 * Saves a game as it is played. Another tab may have the same game open: shots that it adds are followed here,
 * and if the two have gone different ways this one carries on under a new id, so that neither is lost.
 */
export function autosave(
  opened: SavedGame,
  playing: Playing,
  { onSaved, onAbandonedElsewhere }: Listeners = {},
): Autosave {
  let game = opened;
  let abandoned = false;
  let stop = (): void => {};

  function save(): void {
    if (isAbandoned(game.id)) {
      abandoned = true;
      stop();
      renewNotice(ABANDONED);
      return onAbandonedElsewhere?.();
    }
    const stored = readGame(game.id);
    const shots = playing.shots();
    if (stored && beginsWith(stored.shots, shots)) {
      game = stored;
      const next = stored.shots[shots.length];
      if (next) queueMicrotask(() => playing.shots().length === shots.length && playing.fire(next));
      return;
    }
    // A fleet that was only looked at is not a game yet.
    if (!stored && game.mode !== 'battle' && shots.length === 0) return;
    const outcome = playing.outcome();
    game = { ...game, shots, result: outcome && { at: game.result?.at ?? Date.now(), ...outcome } };
    if (stored && !beginsWith(shots, stored.shots)) {
      game = forked(game);
      renewNotice(SPLIT);
    }
    writeGame(game);
    onSaved?.(game.id);
    // A browser may otherwise clear a site's storage when it is short of room, or after some days unvisited.
    if (outcome) void navigator.storage?.persist?.();
  }

  return {
    start() {
      // A finished game that another tab has deleted is meant to stay deleted.
      const stops = [playing.subscribe(save), browserStorage.subscribe(() => playing.outcome() || save())];
      stop = () => stops.forEach((each) => each());
      save();
      onSaved?.(game.id);
      return stop;
    },
    current: () => game,
    countHint() {
      if (!abandoned) save();
      if (!abandoned) writeGame((game = { ...game, hints: game.hints + 1 }));
    },
    abandon() {
      abandoned = true;
      stop();
      abandonGame(game.id);
    },
  };
}
