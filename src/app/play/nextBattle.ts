import { firstInRematch, refusalOf, shuffledBoard } from '../../domain/internal.js';
import type { SavedBattle } from '../model/game.js';
import { setCurrentBattle } from '../services/storage/currentBattle.js';
import { writeLayout } from '../services/storage/layout.js';

/** Who is to begin a battle that is being set up. */
export type NextBattle = { readonly first: 'me' | 'enemy' };

function setUp(first: NextBattle['first'], last?: SavedBattle): NextBattle {
  // The enemy has seen the last layout. Should a crowded fleet find no other, that one stays.
  if (last) refusalOf(() => writeLayout('battle', shuffledBoard(last.record.rules)));
  setCurrentBattle(null, first);
  return { first };
}

/** Leaves the last battle, if there was one, for a fresh start. */
export function setUpAfresh(last?: SavedBattle): NextBattle {
  return setUp('me', last);
}

/** Leaves a battle for its rematch. */
export function setUpRematch(last: SavedBattle): NextBattle {
  return setUp(firstInRematch(last.record) === 0 ? 'me' : 'enemy', last);
}
