import type { BoardRecord, OwnerView } from 'battleships';
import { badInput, hashText, restoreHunt, startOfVolley, type Seat } from '../../domain/internal.js';
import { begun, isHunt, type SavedHunt } from '../model/game.js';
import { stopAll } from '../model/stopAll.js';
import { decodeChallenge, decodeGame, encodeChallenge, encodeGame } from '../services/links/gameLinks.js';
import { readGame, removeGame } from '../services/storage/games.js';
import type { Question } from '../services/worker/useAnswer.js';
import { autosave, type Autosave } from './autosave.js';
import { soundMoves } from './soundMoves.js';

/** The saved hunt with this id, or else this one newly begun. */
export function resumeOrBegin(id: string, mode: SavedHunt['mode'], record: BoardRecord): SavedHunt {
  const saved = readGame(id);
  return saved && isHunt(saved) ? saved : { ...begun(id), mode, record };
}

/** The id of the game that a link begins, so that opening the link again carries on with it. */
export function idForLink(mode: SavedHunt['mode'], code: string): string {
  return `${mode}-${[1, 2].map((salt) => (hashText(code, salt) >>> 0).toString(36)).join('')}`;
}

/** The hunt of a friend's fleet, from its link. */
export function challengeFrom(code: string): SavedHunt {
  const { rules, fleet, sender } = decodeChallenge(code);
  const id = idForLink('challenge', encodeChallenge({ rules, fleet }));
  return {
    ...resumeOrBegin(id, 'challenge', { version: 1, rules, ships: fleet, shots: [] }),
    ...(sender && { sender }),
  };
}

/** A second try at a fleet, from its link. */
export function practiceFrom(code: string): SavedHunt {
  const game = decodeGame(code);
  if (game.mode !== 'practice') badInput('This is not a link to a practice game.');
  return resumeOrBegin(idForLink('practice', encodeGame(game)), 'practice', game.record);
}

/** The code of a try at a board's fleet from one of its shots. It replaces the last try from there. */
export function beginPractice({ rules, ships, shots }: OwnerView, from: number): string {
  const record = {
    version: 1,
    rules,
    ships,
    shots: shots.slice(0, startOfVolley(shots, from)).map((shot) => shot.at),
  } as const;
  const code = encodeGame({ ...begun('practice'), mode: 'practice', record });
  removeGame(idForLink('practice', code));
  return code;
}

/** The player's side of a hunt, and the subscribers that bring it to life. */
export type OpenHunt = {
  seat: Omit<Seat, 'resign'>;
  /** Starts the saving and the sounds. Returns the function that stops them. */
  start(): () => void;
  /** The Admiral's average on the hidden fleet. */
  par: Question<number>;
  saving: Autosave<SavedHunt>;
};

/** Replays a saved hunt, ready to be played on. */
export function openHunt(game: SavedHunt): OpenHunt {
  const hunter = restoreHunt(game.record);
  const saving = autosave(game, hunter);
  return {
    seat: hunter,
    start: () => stopAll(saving.start(), soundMoves(hunter)),
    par: (ask) => ask('par', game.record.rules, game.record.ships),
    saving,
  };
}
