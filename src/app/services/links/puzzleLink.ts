export { decodePuzzle, encodePuzzle } from '../../../puzzle/internal.js';
