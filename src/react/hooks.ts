'use client';

import { useSyncExternalStore } from 'react';
import type { Gameboard } from '../domain/Gameboard.js';
import type { OpponentView, OwnerView, PlayerSnapshot } from '../domain/types.js';
import type { Player } from '../domain/Player.js';

/** A board's current view, as its owner or as the opponent sees it. */
export function useGameboard(board: Gameboard, side: 'owner'): OwnerView;
export function useGameboard(board: Gameboard, side: 'opponent'): OpponentView;
export function useGameboard(board: Gameboard, side: 'owner' | 'opponent'): OwnerView | OpponentView;
export function useGameboard(board: Gameboard, side: 'owner' | 'opponent'): OwnerView | OpponentView {
  const getView = (): OwnerView | OpponentView =>
    side === 'owner' ? board.ownerView() : board.opponentView();
  return useSyncExternalStore(board.subscribe, getView, getView);
}

/** The current snapshot of a `Player`, or of anything that stands in for one. */
export function usePlayer(player: Pick<Player, 'getSnapshot' | 'subscribe'>): PlayerSnapshot {
  return useSyncExternalStore(player.subscribe, player.getSnapshot, player.getSnapshot);
}
