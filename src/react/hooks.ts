'use client';

import { useSyncExternalStore } from 'react';
import type { Gameboard } from '../domain/Gameboard.js';
import type { Player, PlayerSnapshot } from '../domain/Player.js';
import type { OpponentView, OwnerView } from '../domain/types.js';

/** A board's current view, as its owner or as the opponent sees it. */
export function useGameboard(board: Gameboard, side: 'owner'): OwnerView;
export function useGameboard(board: Gameboard, side: 'opponent'): OpponentView;
export function useGameboard(board: Gameboard, side: 'owner' | 'opponent'): OwnerView | OpponentView;
export function useGameboard(board: Gameboard, side: 'owner' | 'opponent'): OwnerView | OpponentView {
  const getView = (): OwnerView | OpponentView =>
    side === 'owner' ? board.ownerView() : board.opponentView();
  return useSyncExternalStore(board.subscribe, getView, getView);
}

/** A player's current snapshot. */
export function usePlayer(player: Player): PlayerSnapshot {
  return useSyncExternalStore(player.subscribe, player.getSnapshot, player.getSnapshot);
}
