export { explainPuzzle, gradePuzzle, type Deduction } from './deduction/deduce.js';
export type { ParseResult } from './formats/common.js';
export { formatPuzzles } from './formats/own.js';
export { parsePuzzles } from './formats/parsePuzzles.js';
export { generatePuzzle, type GenerateOptions } from './generate.js';
export type { Piece } from './pieces.js';
export type { Grade, Puzzle } from './puzzle.js';
export type { SolveResult } from './search.js';
export { solvePuzzle, type SolveOptions } from './solve.js';
