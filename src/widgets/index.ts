'use client';

export { BattleshipsGame, type BattleshipsGameProps } from './game/BattleshipsGame.js';
export type { GameResult } from './game/Battle.js';
export { BattleshipsPuzzle, type BattleshipsPuzzleProps } from './puzzle/BattleshipsPuzzle.js';
export type { PuzzleResult } from './puzzle/openPuzzle.js';
