import type { Coord } from 'battleships';
import {
  beginsWith,
  newGameId,
  readGame,
  removeGame,
  writeGame,
  type Result,
  type SavedGame,
} from './games.js';
import { browserShelf } from './Shelf.js';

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

/**
 * Saves a game as it is played. Another tab may have the same game open: shots that it adds are followed here,
 * and if the two have gone different ways this one carries on under a new id, so that neither is lost.
 */
export function autosave(opened: SavedGame, playing: Playing, onSaved?: (id: string) => void): Autosave {
  let game = opened;
  let abandoned = false;
  let stop = (): void => {};

  function save(): void {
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
    const id = !stored || beginsWith(shots, stored.shots) ? game.id : newGameId();
    const outcome = playing.outcome();
    game = { ...game, id, shots, result: outcome && { at: game.result?.at ?? Date.now(), ...outcome } };
    writeGame(game);
    onSaved?.(id);
  }

  return {
    start() {
      // A finished game that another tab has deleted is meant to stay deleted.
      const stops = [playing.subscribe(save), browserShelf.subscribe(() => playing.outcome() || save())];
      stop = () => stops.forEach((each) => each());
      save();
      onSaved?.(game.id);
      return stop;
    },
    current: () => game,
    countHint() {
      if (abandoned) return;
      save();
      writeGame((game = { ...game, hints: game.hints + 1 }));
    },
    abandon() {
      abandoned = true;
      stop();
      if (readGame(game.id)?.result === null) removeGame(game.id);
    },
  };
}
