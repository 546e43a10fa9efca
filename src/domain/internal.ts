// What other folders need from this one, and the package does not promise.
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
export { Moorings } from './Moorings.js';
export { shareOfGridNeeded } from './packFleet.js';
export {
  berthOf,
  berthsFor,
  cellAlong,
  cellsOf,
  covers,
  crosswise,
  distanceBetween,
  fitsGrid,
  heldAt,
  type Berth,
} from './placements.js';
export { randomLayout, uniformLayoutAmong } from './randomLayout.js';
export { replayBattle, replayHunt, type HuntRecord, type PlayedRecord } from './replay.js';
export { hashText, moveRng, pick, pickTarget, randomSeed, shuffled } from './rng.js';
export { MAX_SHIPS, RULE_SET_NAMES, defaultShipName, reviseRules, ruleSetName, sameRules } from './rules.js';
export {
  OPEN,
  WOUND,
  berthsWithRoom,
  hasRoom,
  provenWater,
  squaresWithRoom,
  surveyOf,
  type Survey,
} from './survey.js';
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
