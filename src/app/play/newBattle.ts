import type { OwnerView } from 'battleships';
import { randomSeed, shuffledBoard } from '../../domain/internal.js';
import type { OpponentId } from '../model/cast.js';
import { battleRecord, begun, sideOf, type SavedBattle } from '../model/game.js';
import { currentPlace } from '../services/storage/currentBattle.js';
import { newGameId, readGame } from '../services/storage/games.js';
import type { NextBattle } from './nextBattle.js';

/** A battle of this fleet against one that the computer places. Throws if it finds no room for that. */
export function newBattle(
  { rules, ships }: OwnerView,
  opponent: OpponentId,
  { first }: NextBattle,
): SavedBattle {
  const enemyFleet = shuffledBoard(rules).ownerView().ships;
  const record = battleRecord({
    rules,
    ownFleet: ships,
    enemyFleet,
    seed: randomSeed(),
    first: sideOf(first),
    shots: [],
    resigned: null,
  });
  return { ...begun(newGameId()), mode: 'battle', opponent, record };
}

/** The battle that this tab was in. A new tab takes up the one played last, unless it is over. */
export function currentBattle(): SavedBattle | NextBattle {
  const { id, first, isOwn } = currentPlace();
  const game = id ? readGame(id) : undefined;
  return game?.mode === 'battle' && (isOwn || !game.result) ? game : { first };
}
