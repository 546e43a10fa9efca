import { useState, type ReactNode } from 'react';
import type { MoveMade, OpponentView, OwnerView } from '../domain/types.js';
import { startOfVolley } from '../domain/views/volleys.js';
import { landingsOf, type Landing } from './art/landing.js';
import type { BoardSkin } from './skin.js';

type LastMove = {
  /** Its shots. A volley counts as one move. */
  readonly landings: readonly Landing[];
  /** Whether the usual animations play: not for a weapon used before the board was first drawn, nor under an `effect`. */
  readonly isPlayed: boolean;
  /** The move, if it is played and used a weapon. */
  readonly strike?: MoveMade;
  /** What the skin draws in place of the animations. */
  readonly effect?: ReactNode;
};

/** What a board has to show of the last move made at it. */
export function useLastMove({ rules, shots, moves }: OwnerView | OpponentView, skin: BoardSkin): LastMove {
  const last = moves?.at(-1);
  // The number of moves when the board was first drawn, kept until it changes.
  const [atFirst, setAtFirst] = useState(last?.move.weapon && moves!.length);
  if (atFirst && atFirst !== moves?.length) setAtFirst(undefined);

  const strike = last?.move.weapon && last;
  const volley = shots.slice(startOfVolley(shots, shots.length - 1));
  const made = strike ?? (volley[0] && { move: volley[0].at, shots: volley });
  if (!made) return { landings: [], isPlayed: false };
  const effect = atFirst ? null : skin.renderEffect?.(made);
  return effect === undefined
    ? { landings: landingsOf(made, rules), isPlayed: true, strike }
    : { landings: made.shots.map((shot) => ({ ...shot, ms: 0 })), isPlayed: false, effect };
}
