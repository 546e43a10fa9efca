import { useState } from 'react';
import type { MoveMade, OpponentView, OwnerView } from '../domain/types.js';
import { startOfVolley } from '../domain/views/volleys.js';
import { landingsOf, type Landing } from './art/landing.js';

type LastMove = {
  /** Its shots. A volley counts as one move. */
  readonly landings: readonly Landing[];
  /** False for a weapon that was used before the board was first drawn, which is not played again. */
  readonly isPlayed: boolean;
  /** The move, if it is played and used a weapon. */
  readonly strike?: MoveMade;
};

/** What a board has to show of the last move made at it. */
export function useLastMove({ rules, shots, moves }: OwnerView | OpponentView): LastMove {
  const last = moves?.at(-1);
  // The number of moves when the board was first drawn, kept until it changes.
  const [atFirst, setAtFirst] = useState(last?.move.weapon && moves!.length);
  if (atFirst && atFirst !== moves?.length) setAtFirst(undefined);

  if (!last?.move.weapon) {
    const volley = shots.slice(startOfVolley(shots, shots.length - 1));
    return {
      landings: volley[0] ? landingsOf({ move: volley[0].at, shots: volley }, rules) : [],
      isPlayed: true,
    };
  }
  return atFirst
    ? { landings: last.shots.map((shot) => ({ ...shot, ms: 0 })), isPlayed: false }
    : { landings: landingsOf(last, rules), isPlayed: true, strike: last };
}
