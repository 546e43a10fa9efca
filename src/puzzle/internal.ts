// What other folders need from this one, and the package does not promise.
export { type Check, type Hint } from './advice.js';
export { differentArmadas } from './armada.js';
export { contradictionIn } from './deduction/deduce.js';
export {
  LINK_VERSION,
  decode,
  encode,
  forSharing,
  oneOf,
  readList,
  readText,
  writeList,
  writeText,
  type Read,
  type Write,
} from './formats/linkCode.js';
export { readPuzzleFile } from './formats/parsePuzzles.js';
export { formatPuzzLink } from './formats/puzzLink.js';
export { decodePuzzle, encodePuzzle } from './formats/siteLink.js';
export { MATRIX_SYMBOLS, formatArmadas, formatMatrices } from './formats/writeBpg.js';
export { type Mark, pieceAlong, piecesOf } from './pieces.js';
export { GRADES, checkPuzzle, sizeOf } from './puzzle.js';
export { type AttemptRecord, PuzzleAttempt, type SavedSheet, type Solve, sheetsOf } from './PuzzleAttempt.js';
export { PuzzleSheet, type SheetSnapshot } from './PuzzleSheet.js';
export { lineLabel, type MarkedSquare, tallyPhrase, type TallyState } from './readMarks.js';
