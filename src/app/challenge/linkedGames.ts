import type { OwnerView } from 'battleships';
import { badInput } from '../../domain/support/errors.js';
import { phrase } from '../../domain/support/phrase.js';
import { movesAt } from '../../domain/views/moves.js';
import { startOfVolley } from '../../domain/views/volleys.js';
import { begun, isOneSided, type SavedGame } from '../games/game.js';
import {
  challengeId,
  decodeChallenge,
  decodeGame,
  encodeGame,
  practiceId,
} from '../games/links/gameLinks.js';
import { begunAgain, games, readGame } from '../games/storage/games.js';
import { summaryOf } from '../games/summary.js';

/**
 * The game on a friend's fleet, from its link. A finished game keeps the score that it had to beat, even if the
 * link now has another.
 */
export function challengeFrom(code: string): SavedGame {
  const { rules, fleet, sender } = decodeChallenge(code);
  const id = challengeId({ rules, fleet });
  const game = readGame(id) ?? {
    ...begunAgain(id, 'challenge'),
    record: { version: 1, rules, ships: fleet, shots: [] },
  };
  return game.result || !sender ? game : { ...game, sender };
}

/** A second try at a fleet, from its link. */
export function practiceFrom(code: string): SavedGame {
  const game = decodeGame(code);
  if (game.mode !== 'practice' || !isOneSided(game))
    badInput(phrase('This is not a link to a practice game.'));
  const id = practiceId(game);
  return readGame(id) ?? { ...begunAgain(id, 'practice'), isSpread: game.isSpread, record: game.record };
}

/**
 * Stores a practice game on a board's fleet, which starts at move `from`, and returns the code of its link. It
 * replaces any earlier practice from that move.
 */
export function beginPractice(board: OwnerView, from: number, isSpread: boolean): string {
  const { rules, ships, shots } = board;
  const made = movesAt(board).slice(0, rules.volleys ? startOfVolley(shots, from) : from);
  const record = { version: 1, rules, ships, shots: made.map(({ move }) => move) } as const;
  const game = { ...begun('', 'practice'), ...(isSpread && { isSpread }), record };
  const id = practiceId(game);
  games.set(id, summaryOf({ ...game, ...begunAgain(id, 'practice') }));
  return encodeGame(game);
}
