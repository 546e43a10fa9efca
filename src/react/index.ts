'use client';

export { Board, type BoardProps, type ShipDrag } from './Board.js';
export { useGameboard, usePlayer } from './hooks.js';
export type { BoardLabels } from './labels.js';
