// What other folders need from this one, and the package does not promise.
export { BlockedSquares } from './BlockedSquares.js';
export {
  allCoords,
  checkedCoord,
  coordAt,
  formatColumn,
  indexOf,
  isOnGrid,
  sameCoord,
  stepsBetween,
} from './coords.js';
export { checkObject, checkRange, quoted, refusalOf, wrongArgument } from './errors.js';
export { boardWithFleet, shuffledBoard } from './fleets.js';
export { findShips, nextNeighbour, shootByFoundShips } from './foundShips.js';
export { Listeners } from './Listeners.js';
export { shareOfGridNeeded } from './packFleet.js';
export {
  cellAlong,
  cellsOf,
  covers,
  crosswise,
  distanceBetween,
  fitsGrid,
  heldAt,
  indexPlacement,
  placementsFor,
  type IndexedPlacement,
} from './placements.js';
export { randomLayout, uniformLayoutAmong } from './randomLayout.js';
export { replayBattle, replayHunt, type HuntRecord, type PlayedRecord } from './replay.js';
export { hashText, moveRng, pick, pickTarget, randomSeed, shuffled } from './rng.js';
export { MAX_SHIPS, RULE_SET_NAMES, defaultShipName, reviseRules, ruleSetName, sameRules } from './rules.js';
export {
  OPEN,
  WOUND,
  hasRoom,
  placementsWithRoom,
  provenWater,
  squaresWithRoom,
  targetStateOf,
  type TargetState,
} from './targetState.js';
export {
  badInput,
  checkDecoded,
  checkInputSize,
  linesOf,
  reading,
  wholeNumber,
  wordsOf,
  type Line,
} from './text.js';
export type { FleetShip, GridSize } from './types.js';
export { inRows, sunkShips, viewAfter, visibleShips, whichAreAfloat } from './views.js';
