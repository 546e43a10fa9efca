import type { Gameboard } from 'battleships';
import { hashText, replayHunt } from '../../domain/internal.js';
import { playSound } from '../services/sounds.js';
import { readGame, type PlayedHunt, type SavedHunt } from '../services/storage/games.js';
import { autosave, type Autosave } from './autosave.js';

/** The saved game with this id, or else this one newly begun. */
export function resumeOrBegin(id: string, begun: () => PlayedHunt): SavedHunt {
  const saved = readGame(id);
  return saved && saved.mode !== 'battle' ? saved : { ...begun(), id, startedAt: Date.now(), result: null };
}

/** The id of the game that a link begins, so that opening the link again carries on with it. */
export function idForLink(mode: PlayedHunt['mode'], code: string): string {
  return `${mode}-${[1, 2].map((salt) => (hashText(code, salt) >>> 0).toString(36)).join('')}`;
}

/** Replays a one-sided game, ready to be played on. `start` begins the saving and the sounds. */
export function openHunt(game: SavedHunt): { board: Gameboard; saving: Autosave; start(): () => void } {
  const board = replayHunt(game);
  const saving = autosave(game, {
    subscribe: board.subscribe,
    shots: () => board.opponentView().shots.map((shot) => shot.at),
    outcome: () => (board.isGameOver() ? { won: true, shots: board.opponentView().shots.length } : null),
    fire: (at) => board.receiveAttack(at),
  });
  function sound(): void {
    playSound(board.opponentView().shots.at(-1)!.result);
    if (board.isGameOver()) playSound('win');
  }
  return {
    board,
    saving,
    start() {
      const stops = [saving.start(), board.subscribe(sound)];
      return () => stops.forEach((stop) => stop());
    },
  };
}
