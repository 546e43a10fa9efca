// What other folders need from this one, and the package does not promise.
export { AdvisedGame, type AdvisedRecord } from './AdvisedGame.js';
export type { Doubt, SpokenAnswer } from './answers.js';
export { BlockedSquares } from './BlockedSquares.js';
export { catchUp } from './catchUp.js';
export { awaitSquares, chooseSquares, rngFor } from './chooseSquares.js';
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
export { describeResult } from './describeShot.js';
export {
  badInput,
  checkObject,
  checkRange,
  describeValue,
  phraseOf,
  quoted,
  refusalOf,
  wrongArgument,
} from './errors.js';
export { boardWithFleet, shuffledBoard } from './fleets.js';
export { nextNeighbour, shootByFoundShips } from './foundShips.js';
export { type Catalogue, ENGLISH, Language } from './Language.js';
export { Listeners } from './Listeners.js';
export { formatFleet, formatSquares, parseFleet, parseSquares, wordsOf } from './notation.js';
export { shareOfGridNeeded } from './packFleet.js';
export { type List, list, type Phrase, phrase, type Value, type Values, type Written } from './phrase.js';
export {
  type IndexedPlacement,
  cellAlong,
  cellsOf,
  covers,
  crosswise,
  distanceBetween,
  fitsGrid,
  heldAt,
  indexPlacement,
  placeKey,
  placementsFor,
} from './placements.js';
export { type Seat } from './Player.js';
export { randomLayout, uniformLayoutAmong } from './randomLayout.js';
export { type EveryKey, continues, firstInRematch } from './records.js';
export { restoreOneSided } from './restoreOneSided.js';
export { checkedRng, hashText, pick, pickTarget, randomSeed, shuffled } from './rng.js';
export { MAX_SHIPS, defaultShipName, sameRules } from './rules.js';
export { NAMED_RULES, RULES_NAMES, type RulesName, nameOfRules, reviseRules } from './ruleSets.js';
export { shipPhrase } from './shipPhrase.js';
export {
  type NamedShips,
  OPEN,
  type TargetState,
  WOUND,
  hasRoom,
  orAnyUntried,
  placementsWithRoom,
  provenWater,
  squaresWithRoom,
  targetStateOf,
} from './targetState.js';
export {
  type Line,
  checkDecoded,
  checkInputSize,
  eachLine,
  linesOf,
  inAscii,
  onLine,
  plainLine,
  reading,
  wholeNumber,
} from './text.js';
export {
  oneSidedRules,
  shotsInOneSidedTurn,
  shotsLeftOneSided,
  sinkingDisarms,
  squaresToAim,
} from './turns.js';
export { type FleetShip, type GridSize } from './types.js';
export {
  areAlike,
  inRows,
  namedDamage,
  sunkShips,
  viewAfter,
  visibleShips,
  whichAreAfloat,
} from './views.js';
export { inVolleys, startOfVolley } from './volleys.js';
