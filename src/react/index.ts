'use client';

export { Board, type BoardProps } from './Board.js';
export { useGameboard, usePlayer } from './hooks.js';
export type { BoardLabels } from './labels.js';
export type { ShipDrag } from './useShipDrag.js';
