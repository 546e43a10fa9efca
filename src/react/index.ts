'use client';

export { Board, type BoardProps } from './Board.js';
export type { Drag } from './grid/useGridPointer.js';
export { useGameboard, usePlayer } from './hooks.js';
export type { BoardLabels } from './labels.js';
