import { Player, type OneSidedTerms } from '../Player.js';
import { catchUp } from './catchUp.js';
import { boardWithFleet } from './fleets.js';
import type { BoardRecord } from './records.js';

/** Replays a one-sided game. Its board holds hidden ships, so the caller gets only a way to save it. */
export function restoreOneSided(
  record: BoardRecord,
  terms?: OneSidedTerms,
): { player: Player; save(): BoardRecord } {
  const board = boardWithFleet(record.rules, record.ships);
  const player = Player.oneSided(board, terms);
  catchUp([player], record);
  return { player, save: () => board.save() };
}
